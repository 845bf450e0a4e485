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

/// A TRF file with those header lines, and one player for each text.
///
/// A text has the player's rounds as TRF writes them, with commas between: the opponent, the colour
/// and the result. So `2 w 1, 0 - H` is a win with white against player 2, and a half-point bye.
pub(crate) fn trf_file(headers: &str, players: &[&str]) -> String {
    let mut file = format!("{headers}\n");
    for (index, rounds) in players.iter().enumerate() {
        let number = index + 1;
        let name = format!("Mäe {number}");
        file += &format!("001 {number:>4}      {name:<75}");
        for cell in rounds.split_terminator(", ") {
            file += &format!("{cell:>10}");
        }
        file += "\n";
    }
    file
}

/// What a command that succeeds prints on standard error. `-` among its arguments stands for the file.
pub(crate) fn warnings_of_tengen(arguments: &[&str], file: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    std::fs::write(&path, file).unwrap();
    let arguments = arguments.iter().map(|argument| match *argument {
        "-" => path.as_os_str(),
        other => other.as_ref(),
    });

    let output = super::tengen().args(arguments).output().unwrap();
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{warnings}");
    warnings
}
