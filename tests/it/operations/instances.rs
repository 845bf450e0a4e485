//! Two real processes on one database.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn instances_share_sign_ins_streams_and_revisions() {
    // Both start at once on an empty database, and only one creates the admin.
    let database = Database::new();
    let mut servers = simultaneously(2, || Server::start(&database, PASSWORD));
    let admins_created = servers
        .iter()
        .filter(|server| server.banner.contains("Username"))
        .count();
    assert_eq!(admins_created, 1);
    let app = TestApp::connect_to(servers.remove(0), database);
    let other_server = &servers[0];
    let public_on_other = Client::new(&other_server.address);
    let admin_on_other = app.admin.with_address(&other_server.address);

    admin_on_other.get("/auth/me").expect(200);

    // The other server fills its cache and opens a stream. Then a game is played on the first.
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    let standings = event.path_to("/standings");
    let answer_before = public_on_other.download(&standings);
    let page_before = public_on_other.page(&standings);
    let mut stream = public_on_other.follow(&event.path_to("/stream"));
    assert_eq!(stream.next().unwrap().event, "ready");
    app.admin.play(&game, "h8 resign:white").expect(200);

    assert_eq!(
        stream.next_change().data["games"][0]["moves"],
        json!(["h8"])
    );
    assert_eq!(
        public_on_other.download(&standings),
        app.admin.download(&standings)
    );
    assert_ne!(public_on_other.download(&standings), answer_before);
    assert_ne!(public_on_other.page(&standings), page_before);

    // What one server takes away is gone on both.
    event
        .change_settings(json!({"visibility": "private"}))
        .expect(200);
    public_on_other.get(&standings).refused(404, "not_found");
    admin_on_other.post("/auth/logout", Value::Null).expect(204);
    app.admin.get("/auth/me").refused(401, "invalid_token");
}
