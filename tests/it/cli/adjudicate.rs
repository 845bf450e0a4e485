//! `tengen adjudicate`.

use serde_json::{Value, json};

use crate::support::*;

/// Black is to move, and f8 would make a double-three.
const BEFORE_A_FOUL: &str = "h8 a1 g8 a3 f7 a5 f6 a7";

/// Judges the games on standard input.
fn adjudicate(flags: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut arguments = vec!["adjudicate", "-"];
    arguments.extend(flags);
    run_tengen(&arguments, input)
}

/// What `--json` prints, as a list with the state of each game.
fn states(output: Result<String, String>) -> Value {
    output
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .collect()
}

#[test]
fn a_person_gets_a_board_and_the_verdict() {
    let output = adjudicate(&["--rule", "Soosõrv-8"], FOUL_GAME).unwrap();

    assert_mentions(
        &output,
        "\n 8 .  .  .  .  .  .  +  X  X (X) .  .  .  .  .\n",
    );
    assert_mentions(
        &output,
        "Opening: D1 Kansei. Black (X) is the second player.\n\
         White wins: Black’s move 11 is forbidden",
    );
}

#[test]
fn a_file_holds_many_games_with_their_own_terms() {
    let file = "\
# Round 1
1. h8 2. a1
3. b2
h8 h9
wins: claimed
rule: RIF
h8 h9 h10 swap
g9 offer:i8, g8
";
    let three_games = json!([
        {"opening_rule": "free", "moves": ["h8", "a1", "b2"]},
        {"moves": ["h8", "h9"]},
        {"wins": "claimed", "offers": ["i8", "g8"]},
    ]);

    assert_contains(&states(adjudicate(&["--json"], file)), &three_games);

    // The same, as Windows saves it in UTF-16.
    let windows_text = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows_text
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_contains(&states(adjudicate(&["--json"], utf16)), &three_games);
}

#[test]
fn many_files_end_with_the_results_that_the_board_contradicts() {
    let folder = tempfile::tempdir().unwrap();
    let sgf_path = folder.path().join("games.sgf").display().to_string();
    let psq_path = folder.path().join("engine.psq").display().to_string();
    // Black is said to win a game that ends in a foul, and White one that has hardly begun.
    let two_games = format!("result: black\n{BEFORE_A_FOUL} f8\n\nresult: white\nh8 h9");
    let sgf = run_tengen(&["convert", "-", "--to", "sgf"], two_games).unwrap();
    std::fs::write(&sgf_path, sgf).unwrap();
    std::fs::write(&psq_path, "Piskvorky 15x15, 11:11, 0\r\n1,1,0\r\n2,2,0\r\n").unwrap();

    let summary = run_tengen(&["adjudicate", "--summary", &sgf_path, &psq_path], "").unwrap();

    let counts =
        "Games: 3. Refused: 0. With a stated result: 2, of which the board does not decide 1.";
    assert!(summary.starts_with(counts), "{summary}");
    assert_mentions(
        &summary,
        "games.sgf, line 1: stated as a win for black. White wins",
    );
}

#[test]
fn a_point_can_be_tried() {
    let games = states(adjudicate(&["--json", "--point", "f8"], BEFORE_A_FOUL));

    assert_eq!(
        games[0]["explanation"]["stone"]["kinds"],
        json!(["double_three"])
    );
}

#[test]
fn a_diagram_is_drawn_up_to_a_move() {
    let diagram = adjudicate(&["--svg", "--move", "3"], BEFORE_A_FOUL).unwrap();

    assert_eq!(diagram.matches("data-point").count(), 3);
}

#[test]
fn what_cannot_be_judged_is_named_by_line_and_action() {
    for (input, cause) in [
        (
            "h8 h9\nh8 i9 i9",
            "line 2: Action 3: There is already a stone on i9.",
        ),
        (
            "h8 h9\n\ng8 g9",
            "line 3: Action 1: The first stone goes on h8",
        ),
        // It has a swap, and no rule was named.
        (OPENING, "--opening-rule"),
        (
            "\nwins: never",
            "line 2: `never` is not automatic or claimed",
        ),
        ("# nothing", "It holds no game"),
        ("PK\x03\x04\0\0", "not a text file"),
    ] {
        assert_mentions(&adjudicate(&[], input).unwrap_err(), cause);
    }

    let error = adjudicate(&["--rule", "rif", "--point", "a1"], "h8").unwrap_err();
    assert_mentions(&error, "outside");
}

#[test]
fn a_file_of_stones_is_not_said_to_show_who_had_black() {
    let stones = "(;B[hh];W[hg])";
    let convert = |to| run_tengen(&["convert", "-", "--to", to], stones).unwrap();

    assert_omits(&adjudicate(&[], stones).unwrap(), "Black (X) is");
    assert_omits(&convert("sgf"), "first");
    assert_mentions(&convert("text"), "black: unknown");
    assert_omits(&adjudicate(&[], convert("text")).unwrap(), "Black (X) is");
}

#[test]
fn text_that_is_skipped_is_told_on_standard_error() {
    let warnings = warnings_of_tengen(&["adjudicate", "-"], "(;B[hh])\nh9 h10");

    assert_mentions(&warnings, "At line 2: “h9 h10” is no part of a game");
}
