use serde_json::Value;

use crate::support::*;

/// Sends each `api METHOD PATH 'BODY'` of the walk-through, and compares each `# → {...}` below one.
#[test]
fn the_walk_through_ends_in_a_forbidden_move_loss() {
    let app = TestApp::start();
    let readme = std::fs::read_to_string(project_file("README.md"))
        .unwrap()
        .replace("\n  ", " ")
        .replace("\n#  ", " ");
    let mut answer = Value::Null;
    for line in readme.lines() {
        if let Some(call) = line.strip_prefix("api ") {
            let words = words(call);
            let reply = app.admin.raw(
                words[0],
                &format!("/api/v1{}", words[1]),
                call.split('\'').nth(1).unwrap_or_default(),
            );
            answer = reply.expect(reply.status.min(201));
        } else if let Some(shown) = line.strip_prefix("# → ") {
            assert_contains(
                &answer,
                &serde_json::from_str(&shown.replace(", …", "")).unwrap(),
            );
        }
    }
    assert_eq!(answer["outcome"]["reason"], "forbidden_move");
}
