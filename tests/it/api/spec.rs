use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::*;

fn committed() -> Value {
    serde_json::from_str(&std::fs::read_to_string(project_file("openapi/openapi.json")).unwrap())
        .unwrap()
}

/// Each operation, named like `GET /api/v1/events`.
pub(super) fn operations() -> Vec<(String, Value)> {
    let of_path = |(path, item): (&String, &Value)| {
        item.as_object()
            .unwrap()
            .iter()
            .map(|(method, operation)| {
                (
                    format!("{} {path}", method.to_uppercase()),
                    operation.clone(),
                )
            })
            .collect::<Vec<_>>()
    };
    committed()["paths"]
        .as_object()
        .unwrap()
        .iter()
        .flat_map(of_path)
        .collect()
}

#[test]
fn the_committed_spec_is_the_one_served() {
    let served = TestApp::start()
        .anyone
        .raw("GET", "/openapi.json", "")
        .expect(200);
    assert!(
        served == committed(),
        "it is stale; run: cargo run -- openapi > openapi/openapi.json"
    );
}

#[test]
fn every_operation_is_fully_described() {
    let mut ids = BTreeSet::new();
    for (name, operation) in operations() {
        assert!(
            ids.insert(operation["operationId"].as_str().unwrap().to_owned()),
            "{name}"
        );
        assert!(
            operation["summary"].is_string()
                && operation["security"].is_array()
                && operation["responses"]["422"].is_object(),
            "{name}"
        );
        let bodies = operation["responses"]
            .as_object()
            .unwrap()
            .values()
            .chain([&operation["requestBody"]]);
        for content in bodies.filter_map(|body| body["content"].get("application/json")) {
            assert!(
                content["example"].is_object() && !content["example"].to_string().contains("\"…\""),
                "{name}: {content}"
            );
        }
    }
}

#[test]
fn swagger_ui_is_served_from_the_binary() {
    let app = TestApp::start();
    assert_eq!(
        app.anyone.raw("GET", "/docs", "").header("Location"),
        "/docs/"
    );
    assert!(!app.anyone.raw("GET", "/docs/", "").text.contains("://"));
    assert!(
        app.anyone
            .raw("GET", "/docs/swagger-ui-bundle.js", "")
            .text
            .len()
            > 100_000
    );
    assert!(
        app.anyone
            .raw("GET", "/docs/swagger-initializer.js", "")
            .text
            .contains(r#""validatorUrl": "none""#)
    );
}

#[test]
fn the_examples_lead_a_newcomer_to_a_first_entry() {
    let (app, spec) = (TestApp::start(), committed());
    for path in ["/players", "/events", "/events/{event_id}/entries"] {
        let body = &spec["paths"][format!("/api/v1{path}")]["post"]["requestBody"]["content"]["application/json"];
        app.admin
            .post(&path.replace("{event_id}", "1"), body["example"].clone())
            .expect(201);
    }
}
