//! `HEAD` answers as `GET` does, without the body.

use std::io::Write;
use std::net::TcpStream;

use crate::support::*;

#[test]
fn head_has_the_status_and_the_headers_of_get() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2)).path_to("");

    for path in [
        "/",
        "/healthz",
        "/readyz",
        "/desk",
        "/docs/",
        "/openapi.json",
        "/assets/style.css",
        "/api/v1/events",
        "/api/v1/events/999",
        "/api/v1/users",
        &event,
        &format!("/api/v1{event}/export/trf"),
        &format!("/api/v1{event}/export/table?table=entries"),
    ] {
        let get = app.anyone.visit(path);
        let head = app.anyone.send("HEAD", path, "");

        assert_eq!(head.status, get.status, "{path}");
        for name in ["Content-Type", "Content-Length", "ETag", "Location"] {
            assert_eq!(head.header(name), get.header(name), "{name} of {path}");
        }
    }
}

#[test]
fn head_sends_no_body_and_does_not_hold_a_stream_open() {
    let app = TestApp::start();
    let stream = app.round_robin(Players(2)).path_to("/stream");
    let mut socket = TcpStream::connect(app.server.address.trim_start_matches("http://")).unwrap();
    let headers = "HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n";

    for path in [
        &format!("/api/v1{stream}"),
        &stream,
        "/",
        "/assets/style.css",
    ] {
        write!(socket, "HEAD {path} {headers}\r\n").unwrap();
    }
    write!(socket, "HEAD /healthz {headers}Connection: close\r\n\r\n").unwrap();

    let received = std::io::read_to_string(socket).unwrap();
    let answers: Vec<&str> = received.split_terminator("\r\n\r\n").collect();
    assert_eq!(answers.len(), 5, "{received}");
    assert!(
        answers
            .iter()
            .all(|answer| answer.starts_with("HTTP/1.1 200"))
    );
    assert_mentions(answers[0], "text/event-stream");
    assert_mentions(&app.anyone.page("/metrics"), "tengen_open_streams 0\n");
}
