//! `tengen serve` and `tengen user`.

use crate::support::*;

fn printed_password(output: &str) -> &str {
    let rest_of_line = output
        .lines()
        .find_map(|line| line.trim().strip_prefix("Password"));
    rest_of_line.unwrap().trim_start_matches([':', ' '])
}

#[test]
fn the_first_start_prints_a_random_password_once_and_tokens_outlive_a_restart() {
    let database = Database::new();
    let first = Server::start(&database, "");
    let password = printed_password(&first.banner).to_owned();
    let admin = Client::new(&first.address).log_in("admin", &password);
    drop(first);

    let second = Server::start(&database, "ignored from now on");

    assert_omits(&second.banner, &password);
    assert_mentions(&second.banner, "reset-password");
    let admin = admin.with_address(&second.address);
    admin.get("/auth/me").expect(200);
    admin.visit("/readyz").expect(200);
}

#[test]
fn the_command_line_creates_users_and_resets_passwords_beside_a_running_service() {
    let app = TestApp::start();
    let run = |command: &str, input: &str| {
        let mut arguments = split_words(command);
        arguments.extend(["--database", &app.database.location]);
        run_tengen(&arguments, input)
    };

    run(
        "user create mari --role organizer --password-stdin",
        "typed at a prompt\r\n",
    )
    .unwrap();
    let mari = app.anyone.log_in("mari", "typed at a prompt");
    assert_eq!(mari.read("/auth/me")["role"], "organizer");

    let error = run("user create mari", "").unwrap_err();
    assert_mentions(&error, "already a user called mari");

    let output = run("user reset-password admin", "").unwrap();
    app.admin.get("/auth/me").refused(401, "invalid_token");
    app.anyone
        .try_log_in("admin", printed_password(&output))
        .expect(200);
}

fn error_from_serving(database: &str) -> String {
    let arguments = ["serve", "--bind", "127.0.0.1:0", "--database", database];
    run_tengen(&arguments, "").unwrap_err()
}

#[test]
fn a_database_that_cannot_be_used_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt").display().to_string();

    let missing = run_tengen(&["user", "create", "mari", "--database", &path], "").unwrap_err();
    assert_mentions(&missing, "there is no database at");

    std::fs::write(&path, "These are somebody's notes, and no database at all.").unwrap();
    assert_mentions(&error_from_serving(&path), "not a database");

    // The password in a URL is not repeated.
    let unsupported = error_from_serving("mysql://user:secret@127.0.0.1/tengen");
    assert_omits(&unsupported, "secret");
}

#[test]
fn a_database_from_a_newer_version_is_refused() {
    let database = Database::new();
    drop(Server::start(&database, PASSWORD));

    database.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')");

    assert_mentions(&error_from_serving(&database.location), "a newer Tengen");
}

#[test]
fn the_public_url_is_the_address_that_is_printed_and_shown() {
    let database = Database::new();
    let mut command = tengen();
    command.env("TENGEN_PUBLIC_URL", "https://Renju.example.org/");
    let server = Server::launch(command, &["--database", &database.location], PASSWORD);
    let app = TestApp::connect_to(server, database);
    let event = app.round_robin(Players(2));

    let hall_screen = app.anyone.page(&event.path_to("/hall"));

    assert_mentions(&app.server.banner, "https://renju.example.org/sign-in");
    assert_mentions(
        &hall_screen,
        &format!("https://renju.example.org{}", event.path_to("")),
    );
}

#[test]
fn a_public_url_that_cannot_work_is_refused() {
    let database = Database::new();
    for (url, cure) in [
        ("renju.example.org", "such as https://"),
        ("laptop:8080", "such as https://"),
        ("http://0.0.0.0:8080", "no other device can reach"),
        ("https://example.org/renju", "give only https://example.org"),
        ("https://mari:secret@example.org", "leave out the user"),
    ] {
        let mut arguments = split_words("serve --bind 127.0.0.1:0");
        arguments.extend(["--database", &database.location, "--public-url", url]);

        assert_mentions(&run_tengen(&arguments, "").unwrap_err(), cure);
    }
}
