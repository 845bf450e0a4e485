//! Opening a case, and what a client does to one.

use serde_json::{Value, json};

use super::{Client, Reply, TestEvent, merged};

impl TestEvent<'_> {
    /// A case that the admin opens. `subject` may name a game, a pairing or entries.
    pub(crate) fn open_case(&self, subject: Value) -> Value {
        let claim = merged(subject, json!({"summary": "A claim"}));
        self.post("/disputes", claim).expect(201)
    }

    pub(crate) fn open_case_about(&self, game: &Value) -> Value {
        self.open_case(json!({"game_id": game["id"]}))
    }
}

impl Client {
    /// The case as this client sees it at present.
    #[track_caller]
    pub(crate) fn read_case(&self, case: &Value) -> Value {
        self.read(&format!("/disputes/{}", case["id"]))
    }

    pub(crate) fn post_to_case(&self, case: &Value, rest: &str, body: Value) -> Reply {
        self.post(&format!("/disputes/{}{rest}", case["id"]), body)
    }

    /// A first ruling, with that list of remedies.
    pub(crate) fn rule_on(&self, case: &Value, remedies: Value) -> Reply {
        let ruling = json!({"reason": "So it was", "remedies": remedies});
        self.post_to_case(case, "/rulings", ruling)
    }

    pub(crate) fn appeal(&self, case: &Value) -> Reply {
        self.post_to_case(case, "/appeal", json!({"grounds": "It was otherwise"}))
    }

    /// Hears an appeal, and lets the ruling stand.
    pub(crate) fn uphold(&self, case: &Value) -> Reply {
        let ruling = json!({"reason": "The ruling was right", "decision": "uphold"});
        self.post_to_case(case, "/rulings", ruling)
    }

    pub(crate) fn attach(&self, case: &Value, file: &[u8]) -> Reply {
        self.upload(&format!("/disputes/{}/attachments", case["id"]), file)
    }
}
