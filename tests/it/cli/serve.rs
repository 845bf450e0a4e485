use super::run;
use crate::support::*;

fn printed_password(text: &str) -> &str {
    text.lines()
        .find_map(|line| line.trim().strip_prefix("Password"))
        .unwrap()
        .trim_start_matches([':', ' '])
}

#[test]
fn the_first_start_prints_a_random_password_once_and_tokens_outlive_a_restart() {
    let database = Database::new();
    let first = Server::start(&database, "");
    let password = printed_password(&first.banner).to_owned();
    let mut admin = Client::new(&first.address).log_in("admin", &password);
    drop(first);

    let second = Server::start(&database, "ignored from now on");
    assert!(
        !second.banner.contains(&password) && second.banner.contains("reset-password"),
        "{}",
        second.banner
    );
    admin.address.clone_from(&second.address);
    admin.get("/auth/me").expect(200);
    admin.raw("GET", "/readyz", "").expect(200);
}

#[test]
fn the_command_line_creates_users_and_resets_passwords_beside_a_running_service() {
    let app = TestApp::start();
    let user = |arguments: &[&str], input| {
        run(
            &[
                &["user"],
                arguments,
                &["--database", &app.database.location],
            ]
            .concat(),
            input,
        )
    };
    user(
        &["create", "mari", "--role", "organizer", "--password-stdin"],
        "typed at a prompt\r\n",
    )
    .unwrap();
    assert_eq!(
        app.anyone
            .log_in("mari", "typed at a prompt")
            .get("/auth/me")
            .expect(200)["role"],
        "organizer"
    );
    assert!(
        user(&["create", "mari"], "")
            .unwrap_err()
            .contains("already a user called mari")
    );

    let printed = user(&["reset-password", "admin"], "").unwrap();
    app.admin.get("/auth/me").refused(401, "invalid_token");
    app.anyone.log_in("admin", printed_password(&printed));
}

#[test]
fn a_database_that_cannot_be_used_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt").display().to_string();
    assert!(
        run(&["user", "create", "mari", "--database", &path], "")
            .unwrap_err()
            .contains("there is no database at")
    );
    std::fs::write(&path, "These are somebody's notes, and no database at all.").unwrap();
    let serve = |database: &str| {
        run(
            &["serve", "--bind", "127.0.0.1:0", "--database", database],
            "",
        )
        .unwrap_err()
    };
    assert!(serve(&path).contains("not a database"));
    assert!(!serve("mysql://user:secret@127.0.0.1/tengen").contains("secret"));

    let database = Database::new();
    drop(Server::start(&database, PASSWORD));
    database.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')");
    assert!(serve(&database.location).contains("a newer Tengen"));
}
