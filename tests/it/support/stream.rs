use std::io::{BufRead, BufReader, Lines};

use serde_json::Value;

use super::Client;

/// Server-sent events, read one at a time.
pub(crate) struct Stream(Lines<BufReader<ureq::BodyReader<'static>>>);

#[derive(Debug, Default)]
pub(crate) struct Frame {
    pub event: String,
    pub id: String,
    pub data: Value,
}

impl Client {
    pub(crate) fn follow(&self, path: &str) -> Stream {
        let response = self
            .agent
            .run(
                self.request("GET", &format!("/api/v1{path}"))
                    .body(())
                    .unwrap(),
            )
            .unwrap();
        assert_eq!(response.headers()["Content-Type"], "text/event-stream");
        Stream(BufReader::new(response.into_body().into_reader()).lines())
    }
}

impl Iterator for Stream {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let mut frame = Frame::default();
        loop {
            match self.0.next()?.ok()?.split_once(": ") {
                Some(("event", name)) => frame.event = name.to_owned(),
                Some(("id", id)) => frame.id = id.to_owned(),
                Some((_, data)) => frame.data = serde_json::from_str(data).unwrap(),
                None if frame.event.is_empty() => {}
                None => return Some(frame),
            }
        }
    }
}

impl Stream {
    pub(crate) fn change(&mut self) -> Frame {
        self.find(|frame| frame.event == "change").unwrap()
    }
}
