//! Standard output and standard error that nobody reads.

use std::io::{PipeWriter, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use crate::support::*;

fn closed_pipe() -> PipeWriter {
    let (_, writer) = std::io::pipe().unwrap();
    writer
}

#[test]
fn requests_are_answered_although_the_log_cannot_be_written() {
    let database = Database::new();
    let mut command = tengen();
    command.stderr(closed_pipe());
    let flags = ["--database", &database.location, "--log", "info"];

    let app = TestApp::connect_to(Server::launch(command, &flags, PASSWORD), database);

    app.admin.get("/events").expect(200);
}

#[test]
fn the_service_runs_although_its_banner_cannot_be_printed() {
    let database = Database::new();
    let free = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let process = tengen()
        .args(["serve", "--bind", &free.to_string()])
        .args(["--database", &database.location])
        .stdout(closed_pipe())
        .stderr(closed_pipe())
        .spawn()
        .unwrap();
    let server = Server {
        process,
        address: format!("http://{free}"),
        banner: String::new(),
    };

    eventually(|| TcpStream::connect(free).is_ok());

    Client::new(&server.address).visit("/readyz").expect(200);
}

#[test]
fn commands_keep_their_exit_status() {
    for (command, input, status) in [
        ("openapi", "", 0),
        ("roster -", "name,shoe size\nTamm,39", 0),
        ("adjudicate -", "no moves at all", 1),
        ("pair no-such-file.trf", "", 1),
    ] {
        let mut process = tengen()
            .args(split_words(command))
            .stdin(Stdio::piped())
            .stdout(closed_pipe())
            .stderr(closed_pipe())
            .spawn()
            .unwrap();

        process
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();

        assert_eq!(process.wait().unwrap().code(), Some(status), "{command}");
    }
}

#[test]
fn a_password_that_cannot_be_printed_is_a_failure() {
    let app = TestApp::start();

    let output = tengen()
        .args([
            "user",
            "create",
            "mari",
            "--database",
            &app.database.location,
        ])
        .stdout(closed_pipe())
        .output()
        .unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert_mentions(
        &String::from_utf8_lossy(&output.stderr),
        "tengen user reset-password mari",
    );
}
