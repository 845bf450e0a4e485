//! The manual, held against the product.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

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
    let page = project_text("docs/api.md")
        .replace("\n  ", " ")
        .replace("\n#  ", " ");

    let mut last_answer = Value::Null;
    for line in page.lines() {
        if let Some(call) = line.strip_prefix("api ") {
            last_answer = send_call(&app, call);
        } else if let Some(shown) = line.strip_prefix("# → ") {
            let shown: Value = serde_json::from_str(&shown.replace(", …", "")).unwrap();
            assert_contains(&last_answer, &shown);
        }
    }

    assert_eq!(last_answer["outcome"]["reason"], "forbidden_move");
}

/// Each with its text.
fn files_in(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(project_file(folder))
        .unwrap()
        .map(|file| file.unwrap().path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    wanted
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// The anchor of each heading, as GitHub makes it.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let mut words = heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-");
        words.retain(|letter| letter.is_alphanumeric() || letter == '-');
        words
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for (path, page) in [files_in(".", "md"), files_in("docs", "md")].concat() {
        let links = page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.to_owned());
            if !target.exists() || !(anchor.is_empty() || has_anchor()) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }

    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_guides_bold_words_are_those_of_the_screens() {
    let messages = files_in("templates/locales/en", "ftl");
    let lines = messages.iter().flat_map(|(_, file)| file.lines());
    let on_screens: HashSet<&str> = lines
        .filter_map(|line| Some(line.split_once(" = ")?.1))
        .collect();

    let mut unknown = Vec::new();
    for guide in
        split_words("tutorial events calendar standings season ratings players pages arbiters")
    {
        let page = project_text(&format!("docs/{guide}.md")).replace('\n', " ");
        for words in page.split("**").skip(1).step_by(2) {
            let with_any_round =
                format!("{}{{ $round }}", words.trim_end_matches(char::is_numeric));
            if !on_screens.contains(words) && !on_screens.contains(&*with_any_round) {
                unknown.push(format!("{guide}: {words}"));
            }
        }
    }

    assert!(unknown.is_empty(), "{unknown:#?}");
}

#[test]
fn every_route_that_the_manual_names_is_in_the_spec() {
    let shape = |route: &str| {
        let parts = route
            .split('/')
            .map(|part| if part.starts_with('{') { "{}" } else { part });
        parts.collect::<Vec<_>>().join("/")
    };
    let spec: Value = serde_json::from_str(&project_text("openapi/openapi.json")).unwrap();
    let mut routes = HashSet::new();
    for (path, methods) in spec["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            routes.insert(shape(&format!(
                "{} {}",
                method.to_uppercase(),
                path.trim_start_matches("/api/v1")
            )));
        }
    }

    let mut unknown = Vec::new();
    for (path, page) in files_in("docs", "md") {
        for code in page.split('`') {
            let route = code.split('?').next().unwrap().replace('…', "/events/{id}");
            let is_route = ["GET /", "POST /", "PUT /", "PATCH /", "DELETE /"]
                .iter()
                .any(|start| route.starts_with(start));
            if is_route && !routes.contains(&shape(&route)) {
                unknown.push(format!("{}: {code}", path.display()));
            }
        }
    }

    assert!(unknown.is_empty(), "{unknown:#?}");
}
