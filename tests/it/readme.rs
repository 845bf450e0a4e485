//! The README's walk-through, run as it is written.

use serde_json::Value;

use crate::support::*;

/// Sends what follows `api` in a line such as `api POST /players '{…}'`, which must succeed.
fn send_call(app: &TestApp, call: &str) -> Value {
    let [method, path, ..] = split_words(call)[..] else {
        panic!("a call has a method and a path: {call}")
    };
    let body = text_between(call, "'", "'");

    let reply = app.admin.send(method, &format!("/api/v1{path}"), body);
    let success = if reply.status == 201 { 201 } else { 200 };
    reply.expect(success)
}

/// Sends each call, and compares its answer with any `# → {…}` below it.
#[test]
fn the_walk_through_ends_in_a_forbidden_move_loss() {
    let app = TestApp::start();
    // An indented line continues the call or the answer above it.
    let readme = project_text("README.md")
        .replace("\n  ", " ")
        .replace("\n#  ", " ");

    let mut last_answer = Value::Null;
    for line in readme.lines() {
        if let Some(call) = line.strip_prefix("api ") {
            last_answer = send_call(&app, call);
        } else if let Some(shown) = line.strip_prefix("# → ") {
            let shown: Value = serde_json::from_str(&shown.replace(", …", "")).unwrap();
            assert_contains(&last_answer, &shown);
        }
    }

    assert_eq!(last_answer["outcome"]["reason"], "forbidden_move");
}
