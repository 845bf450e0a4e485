//! The OpenAPI document, and the page that shows it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::support::*;

fn committed_spec() -> Value {
    serde_json::from_str(&project_text("openapi/openapi.json")).unwrap()
}

/// Each operation, under a name like `GET /api/v1/events`.
pub(super) fn operations() -> BTreeMap<String, Value> {
    let mut operations = BTreeMap::new();
    for (path, methods) in committed_spec()["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let name = format!("{} {path}", method.to_uppercase());
            operations.insert(name, operation.clone());
        }
    }
    operations
}

#[test]
fn the_committed_spec_is_the_one_served() {
    let app = TestApp::start();

    let served = app.anyone.visit("/openapi.json").expect(200);

    assert!(served == committed_spec());
}

#[test]
fn every_operation_is_fully_described() {
    let mut ids = BTreeSet::new();

    for (name, operation) in operations() {
        let id = as_text(&operation["operationId"]).to_owned();
        assert!(ids.insert(id), "{name} repeats an id");
        assert!(operation["summary"].is_string(), "{name}");
        assert!(operation["security"].is_array(), "{name}");
        assert!(operation["responses"]["422"].is_object(), "{name}");

        let mut bodies = vec![&operation["requestBody"]];
        bodies.extend(operation["responses"].as_object().unwrap().values());
        for body in bodies {
            let Some(content) = body["content"].get("application/json") else {
                continue;
            };
            let example = &content["example"];
            assert!(example.is_object(), "{name}: {content}");
            // An ellipsis stands in for a text that has no example.
            assert!(!example.to_string().contains("\"…\""), "{name}: {content}");
        }
    }
}

#[test]
fn swagger_ui_is_served_from_the_binary() {
    let app = TestApp::start();

    assert_eq!(app.anyone.visit("/docs").header("Location"), "/docs/");
    assert!(app.anyone.page("/docs/swagger-ui-bundle.js").len() > 100_000);

    // It asks nothing of another host.
    assert_omits(&app.anyone.page("/docs/"), "://");
    assert_mentions(
        &app.anyone.page("/docs/swagger-initializer.js"),
        r#""validatorUrl": "none""#,
    );
}

#[test]
fn swagger_ui_is_compressed_only_for_a_client_that_asks() {
    let app = TestApp::start();
    let styles = "/docs/swagger-ui.css";

    let plain = app.anyone.page(styles);

    assert_mentions(&plain, ".swagger-ui");
    assert!(app.anyone.unzipped_page(styles) == plain);
    assert_eq!(app.anyone.visit("/docs/missing.js").status, 404);
}

#[test]
fn the_examples_lead_a_newcomer_to_a_first_entry() {
    let app = TestApp::start();
    let spec = committed_spec();

    for path in ["/players", "/events", "/events/{event_id}/entries"] {
        let operation = &spec["paths"][format!("/api/v1{path}")]["post"];
        let example = &operation["requestBody"]["content"]["application/json"]["example"];

        app.admin
            .post(&path.replace("{event_id}", "1"), example.clone())
            .expect(201);
    }
}
