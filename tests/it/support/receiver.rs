//! A program that takes webhooks, on the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::Value;
use ureq::http::{HeaderMap, HeaderName};

use super::eventually;

#[derive(Clone)]
pub(crate) struct Received {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    /// `None` if it was left without an answer.
    pub answered: Option<u16>,
}

impl Received {
    pub(crate) fn change(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

#[derive(Default)]
struct Inbox {
    status: Option<u16>,
    received: Vec<Received>,
    /// They stay open, so that their senders go on waiting.
    unanswered: Vec<TcpStream>,
}

pub(crate) struct Receiver {
    pub url: String,
    inbox: Arc<Mutex<Inbox>>,
}

impl Receiver {
    pub(crate) fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let receiver = Self {
            url: format!("http://{}/hook", listener.local_addr().unwrap()),
            inbox: Arc::default(),
        };
        receiver.answer_with(204);

        let inbox = Arc::clone(&receiver.inbox);
        thread::spawn(move || {
            for connection in listener.incoming().flatten() {
                let inbox = Arc::clone(&inbox);
                thread::spawn(move || take_request(connection, &inbox));
            }
        });
        receiver
    }

    /// A redirect leads to another path of this receiver.
    pub(crate) fn answer_with(&self, status: u16) {
        self.inbox.lock().unwrap().status = Some(status);
    }

    pub(crate) fn stop_answering(&self) {
        self.inbox.lock().unwrap().status = None;
    }

    pub(crate) fn received(&self) -> Vec<Received> {
        self.inbox.lock().unwrap().received.clone()
    }

    /// Waits until it has been sent that many requests, whatever it answered.
    #[track_caller]
    pub(crate) fn wait_for(&self, count: usize) -> Vec<Received> {
        eventually(|| self.received().len() >= count);
        self.received()
    }

    /// The changes that it has taken, once there are that many.
    #[track_caller]
    pub(crate) fn taken(&self, count: usize) -> Value {
        let taken = || -> Vec<Value> {
            let received = self.received();
            let taken = received
                .iter()
                .filter(|request| request.answered == Some(204));
            taken.map(Received::change).collect()
        };
        eventually(|| taken().len() >= count);
        taken().into()
    }
}

/// `None` for what is no HTTP request.
fn take_request(mut connection: TcpStream, inbox: &Mutex<Inbox>) -> Option<()> {
    let mut reader = BufReader::new(connection.try_clone().ok()?);
    if !reader.fill_buf().ok()?.first()?.is_ascii_uppercase() {
        return connection
            .write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n")
            .ok();
    }
    let mut head = reader
        .by_ref()
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty());
    let path = head.next()?.split(' ').nth(1)?.to_owned();
    let mut headers = HeaderMap::new();
    for line in head {
        let (name, value) = line.split_once(": ")?;
        headers.insert(name.parse::<HeaderName>().ok()?, value.parse().ok()?);
    }
    let length = headers
        .get("content-length")
        .and_then(|length| length.to_str().ok()?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;

    let mut inbox = inbox.lock().unwrap();
    let answered = inbox.status;
    inbox.received.push(Received {
        path,
        headers,
        body,
        answered,
    });
    let Some(status) = answered else {
        inbox.unanswered.push(connection);
        return Some(());
    };
    let answer = format!(
        "HTTP/1.1 {status} Status\r\nLocation: /elsewhere\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
    );
    connection.write_all(answer.as_bytes()).ok()
}
