//! An SMTP server on loopback. The protocol is mailin's, and the letters are read by mail-parser.

use std::io::{self, BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use mail_parser::MessageParser;
use mailin::{Action, Handler, Response, SessionBuilder, response};

use super::{Database, TestApp, eventually};

pub(crate) const ORIGIN: &str = "https://renju.example.org";

/// As a mail program would show it.
#[derive(Clone, Debug)]
pub(crate) struct Letter {
    /// From the envelope.
    pub recipients: Vec<String>,
    pub name: String,
    pub subject: String,
    pub body: String,
    pub header_names: Vec<String>,
}

impl Letter {
    /// The path of the first link to the service that starts in that way.
    #[track_caller]
    pub(crate) fn link(&self, start: &str) -> &str {
        let words = self.body.split_whitespace();
        let mut paths = words.filter_map(|word| word.strip_prefix(ORIGIN));
        paths.find(|path| path.starts_with(start)).unwrap()
    }
}

#[derive(Default)]
struct Mailbox {
    letters: Vec<Letter>,
    is_busy: bool,
    turned_away: usize,
}

pub(crate) struct MailServer {
    url: String,
    mailbox: Arc<Mutex<Mailbox>>,
}

impl MailServer {
    pub(crate) fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            url: format!("smtp://{}", listener.local_addr().unwrap()),
            mailbox: Arc::default(),
        };
        let mailbox = Arc::clone(&server.mailbox);
        thread::spawn(move || {
            for connection in listener.incoming().flatten() {
                let delivery = Delivery {
                    mailbox: Arc::clone(&mailbox),
                    recipients: Vec::new(),
                    data: Vec::new(),
                };
                thread::spawn(move || converse(connection, delivery));
            }
        });
        server
    }

    /// A service that sends its email here.
    pub(crate) fn start_app(&self, database: Database) -> TestApp {
        TestApp::start_on_with_flags(database, &["--smtp-url", &self.url, "--public-url", ORIGIN])
    }

    /// A busy server asks the sender to try again later.
    pub(crate) fn set_busy(&self, is_busy: bool) {
        self.mailbox.lock().unwrap().is_busy = is_busy;
    }

    pub(crate) fn turned_away(&self) -> usize {
        self.mailbox.lock().unwrap().turned_away
    }

    pub(crate) fn letters_to(&self, address: &str) -> Vec<Letter> {
        let mut letters = self.mailbox.lock().unwrap().letters.clone();
        letters.retain(|letter| letter.recipients.iter().any(|to| to == address));
        letters
    }

    /// The letter with that number, from 1, once it has come.
    #[track_caller]
    pub(crate) fn letter_to(&self, address: &str, number: usize) -> Letter {
        eventually(|| self.letters_to(address).len() >= number);
        self.letters_to(address).remove(number - 1)
    }
}

struct Delivery {
    mailbox: Arc<Mutex<Mailbox>>,
    recipients: Vec<String>,
    data: Vec<u8>,
}

impl Handler for Delivery {
    fn rcpt(&mut self, to: &str) -> Response {
        let mut mailbox = self.mailbox.lock().unwrap();
        if mailbox.is_busy {
            mailbox.turned_away += 1;
            return response::INTERNAL_ERROR;
        }
        self.recipients.push(to.to_owned());
        response::OK
    }

    fn data(&mut self, line: &[u8]) -> io::Result<()> {
        self.data.extend(line);
        Ok(())
    }

    fn data_end(&mut self) -> Response {
        let data = std::mem::take(&mut self.data);
        let message = MessageParser::new().parse(&data).unwrap();
        let headers = message.headers().iter();
        let letter = Letter {
            recipients: std::mem::take(&mut self.recipients),
            name: message
                .to()
                .unwrap()
                .first()
                .unwrap()
                .name()
                .unwrap()
                .to_owned(),
            subject: message.subject().unwrap().to_owned(),
            body: message.body_text(0).unwrap().into_owned(),
            header_names: headers.map(|header| header.name().to_lowercase()).collect(),
        };
        self.mailbox.lock().unwrap().letters.push(letter);
        response::OK
    }
}

fn converse(mut connection: TcpStream, delivery: Delivery) -> io::Result<()> {
    let mut session =
        SessionBuilder::new("localhost").build(connection.peer_addr()?.ip(), delivery);
    session.greeting().write_to(&mut connection)?;

    let mut reader = BufReader::new(connection.try_clone()?);
    let mut line = Vec::new();
    while reader.read_until(b'\n', &mut line)? > 0 {
        let answer = session.process(&line);
        line.clear();
        if answer.action != Action::NoReply {
            answer.write_to(&mut connection)?;
        }
        if answer.action == Action::Close {
            break;
        }
    }
    Ok(())
}
