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

/// Serves with `--open`, where the only browser is a script that notes the address. Gives that address.
#[cfg(target_os = "linux")]
fn open_in_a_browser(database: &Database) -> (Server, String) {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let opener = folder.path().join("xdg-open");
    std::fs::write(&opener, "#!/bin/sh\necho \"$1\" > \"$0.url\"\n").unwrap();
    std::fs::set_permissions(&opener, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = tengen();
    command.env("PATH", folder.path());

    let server = Server::launch(command, &["--database", &database.location, "--open"], "");
    let noted = || std::fs::read_to_string(opener.with_extension("url")).unwrap_or_default();
    eventually(|| noted().ends_with('\n'));
    let path = noted()
        .trim()
        .strip_prefix(&server.address)
        .unwrap()
        .to_owned();
    (server, path)
}

#[cfg(target_os = "linux")]
#[test]
fn open_leads_to_a_page_for_the_admins_password_until_one_is_chosen() {
    let database = Database::new();
    let (closed_too_early, first_page) = open_in_a_browser(&database);
    drop(closed_too_early);

    let (server, page) = open_in_a_browser(&database);
    let visitor = Client::new(&server.address);
    assert_mentions(&server.banner, &page);
    assert_mentions(&visitor.page(&page), "admin");
    assert_mentions(&visitor.visit(&first_page).text, "by starting Tengen again");
    let choose = |page: &str| {
        let token = page.strip_prefix("/password/").unwrap();
        let chosen = serde_json::json!({"token": token, "new_password": PASSWORD});
        visitor.post("/auth/password-link", chosen).status
    };
    assert_eq!(
        [&first_page, &page, &page].map(|page| choose(page) == 200),
        [false, true, false]
    );
    assert_eq!(
        visitor.log_in("admin", PASSWORD).read("/auth/me")["role"],
        "admin"
    );
    drop(server);

    assert_eq!(open_in_a_browser(&database).1, "/desk");
}

#[test]
fn a_port_that_is_taken_and_a_folder_that_cannot_be_written_say_what_to_do() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let error = run_tengen(&["serve", "--demo", "--bind", &address], "").unwrap_err();
    assert_mentions(&error, "If Tengen is running already");

    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing");
    let error = error_from_serving(&missing.join("tengen.db").display().to_string());
    assert_mentions(
        &error,
        &format!("cannot write to the folder {}", missing.display()),
    );
    assert_mentions(&error, "--database");
}
