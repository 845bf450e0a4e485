//! A database that fails for a while, and a server that is told to stop.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use serde_json::json;

use crate::support::*;

fn add_player(app: &TestApp, name: &str) -> Reply {
    app.admin.post("/players", json!({"family_name": name}))
}

#[track_caller]
fn assert_writes_are_refused(app: &TestApp) {
    let reply = add_player(app, "During");
    reply.refused(503, "unavailable");
    assert_eq!(reply.header("Retry-After"), "5");
}

/// The same process works again. It has the player called Before, and not the refused one.
#[track_caller]
fn assert_recovers(app: &TestApp) {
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

    limit_file_size(rlimit::INFINITY);
    assert_recovers(&app);
}

/// Passes TCP connections on, like a network that can be cut.
struct Relay {
    address: String,
    /// Both ends of each connection. `None` while the network is cut.
    sockets: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Relay {
    fn to(target: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            address: listener.local_addr().unwrap().to_string(),
            sockets: Arc::new(Mutex::new(Some(Vec::new()))),
        };

        let sockets = Arc::clone(&relay.sockets);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                if let Some(sockets) = sockets.lock().unwrap().as_mut() {
                    let server = TcpStream::connect(&target).unwrap();
                    copy_in_background(&client, &server);
                    copy_in_background(&server, &client);
                    sockets.extend([client, server]);
                }
            }
        });
        relay
    }

    fn cut(&self) {
        let sockets = self.sockets.lock().unwrap().take().unwrap();
        for socket in sockets {
            // It may be closed already.
            socket.shutdown(Shutdown::Both).ok();
        }
    }

    fn mend(&self) {
        *self.sockets.lock().unwrap() = Some(Vec::new());
    }
}

fn copy_in_background(from: &TcpStream, to: &TcpStream) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || std::io::copy(&mut from, &mut to));
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn postgres_going_away_is_a_503_that_heals() {
    let database = Database::new();
    let postgres_address = text_between(&database.location, "@", "/");
    let relay = Relay::to(postgres_address.clone());
    let relayed_url = database.location.replace(&postgres_address, &relay.address);
    let server = Server::with_flags(&["--database", &relayed_url], PASSWORD);
    let app = TestApp::connect_to(server, database);
    add_player(&app, "Before").expect(201);

    relay.cut();
    app.anyone.visit("/readyz").refused(503, "unavailable");
    assert_writes_are_refused(&app);

    relay.mend();
    assert_recovers(&app);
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

    let kill = format!("kill -TERM {}", app.server.process.id());
    let killed = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(killed.success());

    // This returns only when the stream has ended.
    assert!(stream.all(|frame| frame.event == "ready"));
    request.write_all(body.as_bytes()).unwrap();
    assert_mentions(&std::io::read_to_string(request).unwrap(), "access_token");
    assert!(app.server.process.wait().unwrap().success());
}
