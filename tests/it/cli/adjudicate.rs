use serde_json::{Value, json};

use super::run;
use crate::support::*;

fn states(arguments: &[&str], input: impl AsRef<[u8]>) -> Value {
    let output = run(&[&["adjudicate", "-", "--json"], arguments].concat(), input).unwrap();
    output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .collect()
}

#[test]
fn a_person_gets_a_board_and_the_verdict() {
    let output = run(
        &["adjudicate", "-", "--rule", "Soosõrv-8"],
        format!("{OPENING} {FOUL}"),
    )
    .unwrap();
    assert!(
        output.contains("\n 8 .  .  .  .  .  .  +  X  X (X) .  .  .  .  .\n"),
        "{output}"
    );
    assert!(
        output
            .contains("Opening: D1 Kansei. Black (X) is the second player.\nWhite wins: Black’s move 11 is forbidden"),
        "{output}"
    );
}

#[test]
fn a_file_holds_many_games_with_their_own_terms() {
    let file =
        "# Round 1\n1. h8 2. a1\n3. b2\nh8 h9\nwins: claimed\nrule: RIF\nh8 h9 h10 swap\ng9 offer:i8, g8\n".to_owned();
    let wanted = json!([{"opening_rule": "free", "moves": ["h8", "a1", "b2"]}, {"moves": ["h8", "h9"]}, {"wins": "claimed", "offers": ["i8", "g8"]}]);
    assert_contains(&states(&[], &file), &wanted);
    let utf16: Vec<u8> = format!("\u{feff}{}", file.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_contains(&states(&[], utf16), &wanted);
}

#[test]
fn many_files_end_with_the_results_that_the_board_contradicts() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let sgf = run(
        &["convert", "-", "--to", "sgf"],
        "result: black\nh8 a1 g8 a3 f7 a5 f6 a7 f8\n\nresult: white\nh8 h9",
    )
    .unwrap();
    std::fs::write(path("games.sgf"), sgf).unwrap();
    std::fs::write(
        path("engine.psq"),
        "Piskvorky 15x15, 11:11, 0\r\n1,1,0\r\n2,2,0\r\n",
    )
    .unwrap();
    let summary = run(
        &[
            "adjudicate",
            "--summary",
            &path("games.sgf"),
            &path("engine.psq"),
        ],
        "",
    )
    .unwrap();
    assert!(
        summary.starts_with(
            "Games: 3. Refused: 0. With a stated result: 2, of which the board does not decide 1."
        ),
        "{summary}"
    );
    assert!(
        summary.contains("games.sgf, line 1: stated as a win for black. White wins"),
        "{summary}"
    );
}

#[test]
fn a_point_can_be_tried_and_a_diagram_drawn() {
    let game = "h8 a1 g8 a3 f7 a5 f6 a7";
    assert_eq!(
        states(&["--point", "f8"], game)[0]["explanation"]["stone"]["kinds"],
        json!(["double_three"])
    );
    assert_eq!(
        run(&["adjudicate", "-", "--svg", "--move", "3"], game)
            .unwrap()
            .matches("data-point")
            .count(),
        3
    );
}

#[test]
fn what_cannot_be_judged_is_named_by_line_and_action() {
    let error = |input: &[u8]| run(&["adjudicate", "-"], input).unwrap_err();
    assert!(
        error(b"h8 h9\nh8 i9 i9").contains("line 2: Action 3: There is already a stone on i9.")
    );
    assert!(error(b"h8 h9\n\ng8 g9").contains("line 3: Action 1: The first stone goes on h8"));
    assert!(
        run(&["adjudicate", "-", "--rule", "rif", "--point", "a1"], "h8")
            .unwrap_err()
            .contains("outside")
    );
    assert!(error(OPENING.as_bytes()).contains("--opening-rule"));
    assert!(error(b"\nwins: never").contains("line 2: `never` is not automatic or claimed"));
    assert!(error(b"# nothing").contains("It holds no game"));
    assert!(error(b"PK\x03\x04\0\0").contains("not a text file"));
}
