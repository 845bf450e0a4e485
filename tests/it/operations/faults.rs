//! A database that fails for a while, and a server that is told to stop.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use serde_json::json;

use crate::support::*;

pub(super) fn add_player(app: &TestApp, name: &str) -> Reply {
    app.admin.post("/players", json!({"family_name": name}))
}

#[track_caller]
pub(super) fn assert_writes_are_refused(app: &TestApp) {
    let reply = add_player(app, "During");
    reply.refused(503, "unavailable");
    assert_eq!(reply.header("Retry-After"), "5");
}

/// The same process works again. It has the player called Before, and not the refused one.
#[track_caller]
pub(super) fn assert_recovers(app: &TestApp) {
    eventually(|| app.anyone.visit("/readyz").status == 200);
    add_player(app, "Later").expect(201);
    assert_eq!(
        column(&app.admin.items("/players"), "name"),
        ["Before", "Later"]
    );
}

#[test]
fn a_locked_file_is_a_503_that_heals() {
    let app = TestApp::start_on(Database::sqlite());
    add_player(&app, "Before").expect(201);
    let mut other_program = SqliteConnection::establish(&app.database.location).unwrap();

    other_program
        .batch_execute("PRAGMA busy_timeout = 9000; BEGIN IMMEDIATE")
        .unwrap();
    assert_writes_are_refused(&app);

    other_program.batch_execute("ROLLBACK").unwrap();
    assert_recovers(&app);
}

/// A limit on the size of files fails writes as a full disk does, once its signal is ignored.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_503_that_heals() {
    let mut ignoring_the_signal = Command::new("sh");
    ignoring_the_signal
        .args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#])
        .arg(env!("CARGO_BIN_EXE_tengen"))
        .stderr(Stdio::null());
    let database = Database::sqlite();
    let flags = ["--database", &database.location];
    let server = Server::launch(ignoring_the_signal, &flags, PASSWORD);
    let app = TestApp::connect_to(server, database);
    add_player(&app, "Before").expect(201);
    let limit_file_size = |bytes| {
        let process = app.server.process.id() as i32;
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(process, rlimit::Resource::FSIZE, limits, None).unwrap();
    };

    limit_file_size(0);
    assert_writes_are_refused(&app);
    // A write that outgrows SQLite's cache fails before its commit, and so in another way.
    let filler = "x".repeat(90);
    let roster: String = (0..4000)
        .map(|number| format!("P{number}{filler},{filler}\n"))
        .collect();
    let import = app
        .admin
        .upload("/players/import", format!("name,club\n{roster}"));
    import.refused(503, "unavailable");

    limit_file_size(rlimit::INFINITY);
    assert_recovers(&app);
}

/// The program, bound by the permissions of files even if the tests run as root.
#[cfg(target_os = "linux")]
fn unprivileged_tengen() -> Command {
    use std::os::unix::fs::MetadataExt;

    if std::fs::metadata("/proc/self").unwrap().uid() != 0 {
        return tengen();
    }
    let mut command = Command::new("setpriv");
    command.args(["--bounding-set=-dac_override", env!("CARGO_BIN_EXE_tengen")]);
    command
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_file_is_not_ready_and_does_not_start() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::PermissionsExt;

    let database = Database::sqlite();
    let file = database.location.clone();
    let server = Server::launch(unprivileged_tengen(), &["--database", &file], PASSWORD);
    let app = TestApp::connect_to(server, database);
    add_player(&app, "Before").expect(201);

    set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    app.anyone.visit("/readyz").refused(503, "unavailable");
    let second_start = unprivileged_tengen()
        .args(["serve", "--bind", "127.0.0.1:0", "--database", &file])
        .output()
        .unwrap();
    assert_mentions(
        &String::from_utf8_lossy(&second_start.stderr),
        "is read-only",
    );

    set_permissions(&file, Permissions::from_mode(0o644)).unwrap();
    assert_recovers(&app);
}

/// With no time to accept them, the connections can wait only in the backlog.
#[cfg(target_os = "linux")]
#[test]
fn a_hall_can_connect_at_once() {
    let app = TestApp::start();
    let address = app
        .server
        .address
        .trim_start_matches("http://")
        .parse()
        .unwrap();
    send_signal(&app, "STOP");

    let connect = || TcpStream::connect_timeout(&address, std::time::Duration::from_secs(20));
    let phones: Vec<TcpStream> = (0..300).map(|_| connect().unwrap()).collect();

    send_signal(&app, "CONT");
    let mut last = phones.last().unwrap();
    write!(last, "GET /healthz HTTP/1.0\r\n\r\n").unwrap();
    assert_mentions(&std::io::read_to_string(last).unwrap(), " 200 ");
}

#[cfg(unix)]
fn send_signal(app: &TestApp, signal: &str) {
    let kill = format!("kill -{signal} {}", app.server.process.id());
    let sent = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(sent.success());
}

#[cfg(unix)]
#[test]
fn sigterm_closes_streams_and_finishes_the_request_in_flight() {
    let mut app = TestApp::start();
    let stream_path = app.round_robin(Players(2)).path_to("/stream");
    let mut stream = app.anyone.follow(&stream_path);

    // The server has begun on this request once it asks for the body.
    let body = json!({"username": "admin", "password": PASSWORD}).to_string();
    let mut request = TcpStream::connect(app.server.address.trim_start_matches("http://")).unwrap();
    write!(
        request,
        "POST /api/v1/auth/login HTTP/1.1\r\n\
         Host: localhost\r\n\
         Connection: close\r\n\
         Expect: 100-continue\r\n\
         Content-Length: {}\r\n\r\n",
        body.len()
    )
    .unwrap();
    request.read_exact(&mut [0; "HTTP/1.1 100".len()]).unwrap();

    send_signal(&app, "TERM");

    // This returns only when the stream has ended.
    assert!(stream.all(|frame| frame.event == "ready"));
    request.write_all(body.as_bytes()).unwrap();
    assert_mentions(&std::io::read_to_string(request).unwrap(), "access_token");
    assert!(app.server.process.wait().unwrap().success());
}
