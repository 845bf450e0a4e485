use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;
use std::sync::{Arc, Mutex};

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use serde_json::json;

use crate::support::{Database, PASSWORD, Reply, Server, TestApp, between, column, eventually};

fn register(app: &TestApp, name: &str) -> Reply {
    app.admin.post("/players", json!({"family_name": name}))
}

/// Between `fail` and `mend`, a write is refused and not kept. Afterwards the same process works again.
fn survives(app: &TestApp, fail: impl FnOnce(), mend: impl FnOnce()) {
    register(app, "Before").expect(201);
    fail();
    let refused = register(app, "During");
    refused.refused(503, "unavailable");
    assert_eq!(refused.header("Retry-After"), "5");
    mend();
    eventually(|| app.anyone.raw("GET", "/readyz", "").status == 200);
    register(app, "Later").expect(201);
    assert_eq!(
        column(&app.admin.items("/players"), "name"),
        ["Before", "Later"]
    );
}

#[test]
fn a_locked_file_is_a_503_that_heals() {
    let app = TestApp::on(Database::sqlite());
    let holder = Mutex::new(SqliteConnection::establish(&app.database.location).unwrap());
    let run = |sql| holder.lock().unwrap().batch_execute(sql).unwrap();
    survives(
        &app,
        || run("PRAGMA busy_timeout = 9000; BEGIN IMMEDIATE"),
        || run("ROLLBACK"),
    );
}

/// A limit on the size of files fails writes as a full disk does, once its signal is ignored.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_503_that_heals() {
    let (database, mut shell) = (Database::sqlite(), Command::new("sh"));
    shell
        .args([
            "-c",
            r#"trap '' XFSZ; exec "$0" "$@""#,
            env!("CARGO_BIN_EXE_tengen"),
        ])
        .stderr(std::process::Stdio::null());
    let app = TestApp::around(
        Server::launch(shell, &["--database", &database.location], PASSWORD),
        database,
    );
    let limit = |bytes| {
        rlimit::prlimit(
            app.server.process.id() as i32,
            rlimit::Resource::FSIZE,
            Some((bytes, rlimit::INFINITY)),
            None,
        )
        .unwrap()
    };
    survives(&app, || limit(0), || limit(rlimit::INFINITY));
}

/// Passes connections on to `target` while it holds a list, and keeps them there to be cut.
fn relay(target: String, open: Arc<Mutex<Option<Vec<TcpStream>>>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let Some(open) = &mut *open.lock().unwrap() else {
                continue;
            };
            let server = TcpStream::connect(&target).unwrap();
            for (from, to) in [(&client, &server), (&server, &client)] {
                let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                to.set_nodelay(true).unwrap();
                std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            }
            open.extend([client, server]);
        }
    });
    address
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn postgres_going_away_is_a_503_that_heals() {
    let (database, open) = (Database::new(), Arc::new(Mutex::new(Some(Vec::new()))));
    let target = between(&database.location, "@", "/");
    let relayed = database
        .location
        .replace(&target, &relay(target.clone(), Arc::clone(&open)));
    let app = TestApp::around(
        Server::with_flags(&["--database", &relayed], PASSWORD),
        database,
    );
    let cut = || {
        open.lock()
            .unwrap()
            .take()
            .unwrap()
            .iter()
            .for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
        app.anyone
            .raw("GET", "/readyz", "")
            .refused(503, "unavailable");
    };
    survives(&app, cut, || *open.lock().unwrap() = Some(Vec::new()));
}

#[cfg(unix)]
#[test]
fn sigterm_closes_streams_and_finishes_the_request_in_flight() {
    let mut app = TestApp::start();
    let mut stream = app.anyone.follow(&app.event(2, json!({})).at("/stream"));
    let body = json!({"username": "admin", "password": PASSWORD}).to_string();
    let mut request = TcpStream::connect(app.server.address.trim_start_matches("http://")).unwrap();
    write!(
        request,
        "POST /api/v1/auth/login HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        body.len()
    )
    .unwrap();
    request.read_exact(&mut [0; 12]).unwrap();

    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", app.server.process.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(stream.all(|frame| frame.event == "ready"));
    request.write_all(body.as_bytes()).unwrap();
    assert!(
        std::io::read_to_string(request)
            .unwrap()
            .contains("access_token")
    );
    assert!(app.server.process.wait().unwrap().success());
}
