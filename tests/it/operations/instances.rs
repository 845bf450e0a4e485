//! Two real processes on one database.

use serde_json::json;

use crate::support::{Client, Database, PASSWORD, Server, TestApp};

#[test]
fn instances_share_sign_ins_streams_and_revisions() {
    let database = Database::new();
    let [one, other] = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| Server::start(&database, PASSWORD)))
            .map(|start| start.join().unwrap())
    });
    assert_eq!(
        [&one, &other]
            .iter()
            .filter(|server| server.banner.contains("Username"))
            .count(),
        1
    );
    let app = TestApp::around(one, database);
    let (public, mut admin) = (Client::new(&other.address), app.admin.clone());
    admin.address.clone_from(&other.address);
    admin.get("/auth/me").expect(200);

    let event = app.event(2, json!({}));
    let (game, standings) = (event.first_game(), event.at("/standings"));
    let before = (public.download(&standings), public.page(&standings));
    let mut stream = public.follow(&event.at("/stream"));
    stream.next().unwrap();
    app.admin.act(&game, "h8 resign:white").expect(200);
    assert_eq!(stream.change().data["games"][0]["moves"], json!(["h8"]));
    assert_eq!(public.download(&standings), app.admin.download(&standings));
    assert!(public.download(&standings) != before.0 && public.page(&standings) != before.1);

    app.admin
        .patch(&event.path, json!({"visibility": "private"}))
        .expect(200);
    public.get(&standings).refused(404, "not_found");
    admin.post("/auth/logout", json!(null)).expect(204);
    app.admin.get("/auth/me").refused(401, "invalid_token");
}
