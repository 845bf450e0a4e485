//! Server-sent events, read one at a time.

use std::io::{BufRead, BufReader, Lines};

use serde_json::Value;

use super::Client;

pub(crate) struct Stream {
    lines: Lines<BufReader<ureq::BodyReader<'static>>>,
}

/// One message of a stream.
#[derive(Debug, Default)]
pub(crate) struct Frame {
    /// `ready`, `change` or `reset`.
    pub event: String,
    pub id: String,
    pub data: Value,
}

impl Client {
    pub(crate) fn follow(&self, path: &str) -> Stream {
        let request = self.start_request("GET", &format!("/api/v1{path}"));
        let response = self.agent.run(request.body(()).unwrap()).unwrap();
        assert_eq!(response.headers()["Content-Type"], "text/event-stream");

        let reader = BufReader::new(response.into_body().into_reader());
        Stream {
            lines: reader.lines(),
        }
    }
}

impl Iterator for Stream {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let mut frame = Frame::default();
        loop {
            let line = self.lines.next()?.ok()?;
            match line.split_once(": ") {
                Some(("event", name)) => frame.event = name.to_owned(),
                Some(("id", id)) => frame.id = id.to_owned(),
                Some((_, data)) => frame.data = serde_json::from_str(data).unwrap(),
                // A blank line ends a frame, if one has begun.
                None if frame.event.is_empty() => {}
                None => return Some(frame),
            }
        }
    }
}

impl Stream {
    /// Waits for the next change, and skips frames of other kinds.
    pub(crate) fn next_change(&mut self) -> Frame {
        self.find(|frame| frame.event == "change").unwrap()
    }
}
