//! Files of the repository that tests read.

use std::path::{Path, PathBuf};

use serde_json::Value;

/// `path` is from the root of the repository.
pub(crate) fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(crate) fn project_text(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap()
}

/// The values of a file in `tests/data` that has one JSON value on each line.
pub(crate) fn data_lines(name: &str) -> Vec<Value> {
    let text = project_text(&format!("tests/data/{name}"));
    assert!(!text.is_empty(), "{name} is empty");
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
