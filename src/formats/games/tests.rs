//! Reading and writing the formats of games.

use proptest::prelude::*;

use super::*;
use crate::formats::testing::{damaged, seeded};
use crate::rules::{Colour, Game, RecordKind, Seat, Wins};

/// It has an escaped bracket, a comment that looks like a variation, and two real variations.
const SGF: &str =
    "(;GM[1]SZ[15]PB[Lan \\] Q]RE[B+Draw]\n;B[hh]C[(no;W[aa\\])](;W[ig];B[tt];W[ao])(;W[aa]))";
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,15\r\nrapfi.exe\r\nembryo.exe\r\n-1\r\n";
/// Its first game is one of gomoku.
const XML: &str = r#"<database><rules><rule id="7" category="2"/></rules><player id="1" surname="Mäe &amp; Co"/>
<game rule="7"><move>a1</move></game><game rule="1" black="1" bresult="0"><move>h8 i9</move><info>j10</info></game></database>"#;
const NOTATION: &str = "rule: rif\nH8i9 offer:a1, b2";

fn read(file: impl AsRef<[u8]>) -> Result<Vec<Written>, FormatError> {
    GameFile::open(file.as_ref(), Options::default())?.collect()
}

fn first_game(file: impl AsRef<[u8]>) -> Written {
    read(file).unwrap().remove(0)
}

/// Each game's actions, in lower case and with spaces between them.
fn actions_by_game(file: &str) -> Vec<String> {
    let games = read(file).unwrap();
    games
        .iter()
        .map(|game| game.actions.join(" ").to_lowercase())
        .collect()
}

#[test]
fn each_format_is_recognized_by_its_content() {
    for file in ["h8i9--a1", "H8,I9,--,A1", "1. h8 2.i9\r3) pass 4. a1", SGF] {
        assert_eq!(actions_by_game(file), ["h8 i9 pass a1"], "{file}");
    }
    assert_eq!(actions_by_game(PSQ), ["h8 i9"]);
    assert_eq!(actions_by_game(XML), ["h8 i9"]);
}

#[test]
fn moves_are_read_as_any_keyboard_writes_them() {
    for typed in [
        "1 h8\n2 e7\n3 c10",
        "ｈ８、ｅ７，ｃ１０",
        "h8 \u{435}7 \u{441}10",
    ] {
        assert_eq!(actions_by_game(typed), ["h8 e7 c10"], "{typed}");
    }
    assert_eq!(actions_by_game("h8 8 9"), ["h8 8 9"]);
}

#[test]
fn a_file_may_hold_several_games() {
    assert_eq!(
        actions_by_game(&SGF.repeat(2)),
        ["h8 i9 pass a1", "h8 i9 pass a1"]
    );
    assert_eq!(actions_by_game(&PSQ.repeat(2)), ["h8 i9", "h8 i9"]);
}

#[test]
fn sgf_gives_the_players_and_the_result() {
    let about = first_game(SGF).about;
    assert_eq!(about.black, "Lan ] Q");
    assert_eq!(about.result, Some(None));
}

#[test]
fn our_notation_gives_the_players_even_with_spaces_that_do_not_break() {
    let about = first_game("# Cup · 1 · Mäe\u{a0}(Black)\u{a0}– Tamm\nh8").about;
    assert_eq!([about.black, about.white], ["Mäe", "Tamm"]);
}

#[test]
fn xml_gives_the_players_and_the_result() {
    let about = first_game(XML).about;
    assert_eq!(about.black, "Mäe & Co");
    assert_eq!(about.result, Some(Some(Colour::White)));
}

#[test]
fn sgf_is_read_in_the_encoding_that_it_declares() {
    let (file, ..) = encoding_rs::GBK.encode("(;CA[gb2312]PB[蓝秋禾];B[hh])");
    assert_eq!(first_game(file).about.black, "蓝秋禾");
}

#[test]
fn the_games_before_a_wrong_byte_are_still_read() {
    let file = b"(;CA[UTF-8];B[hh])\n(;PB[M\xe4e];B[hh])";
    let mut games = GameFile::open(&file[..], Options::default()).unwrap();
    assert_eq!(games.next().unwrap().unwrap().actions, ["h8"]);

    let error = FormatError::Undecodable {
        line: 2,
        encoding: "UTF-8",
    };
    assert_eq!(games.next(), Some(Err(error)));
    assert_eq!(games.next(), None);
}

#[test]
fn columns_that_may_skip_i_need_an_option() {
    for file in ["H8 J9", "h8 p9"] {
        assert_eq!(read(file), Err(FormatError::flaw("doubtful_letters", 1)));
    }

    let options = Options {
        letters: Some(Letters::WithoutI),
        ..Options::default()
    };
    let mut games = GameFile::open("H8 J9 P1 offer:K8,G8".as_bytes(), options).unwrap();
    let game = games.next().unwrap().unwrap();
    assert_eq!(game.actions, ["H8", "i9", "o1", "offer:j8,G8"]);
}

#[track_caller]
fn assert_refused_at_a_line(file: &str) {
    assert!(
        matches!(read(file), Err(FormatError::Line(..))),
        "{file:.40}"
    );
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    assert_refused_at_a_line(&SGF[..30]);
    assert_refused_at_a_line(XML.strip_suffix("</database>").unwrap());
    assert_refused_at_a_line(&PSQ[..37]);
}

#[test]
fn a_game_that_is_too_deep_or_too_long_is_refused() {
    assert_refused_at_a_line(&"(;".repeat(3000));
    assert_refused_at_a_line(&"<a>".repeat(200));
    assert_refused_at_a_line(&"a1".repeat(6000));
}

#[test]
fn a_board_of_another_size_is_refused() {
    assert_refused_at_a_line("(;SZ[19])");
    assert_refused_at_a_line("Piskvorky 20x20");
}

/// The codes of the notices about a whole file.
fn notices(file: &str) -> Vec<&'static str> {
    let mut games = GameFile::open(file.as_bytes(), Options::default()).unwrap();
    for game in &mut games {
        game.unwrap();
    }
    games
        .notices
        .all()
        .iter()
        .map(|notice| notice.code)
        .collect()
}

#[test]
fn brackets_that_a_comment_has_not_escaped_do_not_end_the_game() {
    for comment in [
        "Holm [2d]: well played :)",
        "Holm [2d] (EST) beat Lind [3d] :)",
        "Holm [2d] vs [3d]",
        "fine :] :)",
        "see [1]",
        "an open [ bracket",
    ] {
        let file = format!("(;B[hh]C[{comment}];W[ig])");
        assert_eq!(actions_by_game(&file), ["h8 i9"], "{comment}");
        assert!(notices(&file).is_empty(), "{comment}");
    }
    assert_eq!(
        first_game("(;PB[Holm [2d]]PW[Lind];B[hh])").about.black,
        "Holm [2d]"
    );
}

#[test]
fn moves_after_a_supposed_end_are_refused() {
    assert_refused_at_a_line("(;B[hh]);W[ig])");
    assert_refused_at_a_line("(;B[hh])AB[aa]");
    assert_refused_at_a_line("<games><game/><move>h8</move></games>");
    assert_refused_at_a_line("(;B[hh](;W[aa]);W[ig])");
    assert_refused_at_a_line("Piskvorky 15x15\n8,8,0\n-1\n9,7,15");
    assert_refused_at_a_line("Piskvorky 15x15\n8,8,0\n9;7;15");
}

#[test]
fn stones_that_are_set_up_or_removed_are_refused() {
    for property in ["AB[aa]", "AddWhite[aa]", "ab[aa]", "AE[hh]", "AB[][aa]"] {
        assert_refused_at_a_line(&format!("(;B[hh]C[fine];{property};W[ig])"));
    }
}

#[test]
fn other_text_that_is_skipped_gets_a_notice() {
    for (file, notice) in [
        ("(;B[hh];W[ig])\nh10 g9", "skipped_text"),
        ("(;B[hh];W[ig]) Saved by Go (version [2])", "skipped_text"),
        ("(;B[hh], ;W[ig])", "skipped_text"),
        ("(;B[hh];W[ig]C[no bracket;B[aa])", "move_in_comment"),
        ("Piskvorky 15x15\n8,8,0\n9,7,0\na\nb\nh10", "skipped_text"),
        ("<game><move>h8 i9</move></game> h10", "skipped_text"),
        ("h8 i9\nresult: black", "header_after_game"),
    ] {
        assert_eq!(actions_by_game(file), ["h8 i9"], "{file}");
        assert_eq!(notices(file).first(), Some(&notice), "{file}");
    }
    for clean in [SGF, PSQ, NOTATION, "Saved by Go (v2)\n(;B[hh])\u{1a}"] {
        assert!(notices(clean).is_empty(), "{clean}");
    }
}

#[test]
fn xml_gives_each_game_the_rule_that_its_table_names() {
    let file = r#"<database>
<rule id="24" name="Soosyrv-8" category="1"/><rule id="9" name="Taraguchi-10" category="1"/>
<rule id="2" name="House rule" category="1"/><tournament id="5" rule="9"/>
<game rule="24" swap="R-">
<move>
h8 i9
</move>
</game>
<game tournament="5"><move>h8</move></game>
<game rule="2" swap="R"><move>h8</move></game>
</database>"#;

    let games = read(file).unwrap();

    let rules: Vec<_> = games.iter().map(|game| game.header.opening_rule).collect();
    assert_eq!(
        rules,
        ["soosorv-8".parse().ok(), "taraguchi-10".parse().ok(), None]
    );
    let black: Vec<_> = games.iter().map(|game| game.header.black).collect();
    assert_eq!(black, [Some(Seat::Second), None, None]);
    assert_eq!(games[0].actions, ["h8", "i9"]);
    assert_eq!(notices(file), ["unknown_rule"]);
}

/// Every record of the test data that the rules take, with swaps, offers and strikes.
fn legal_records() -> Vec<Written> {
    include_str!("../../../tests/data/openings.jsonl")
        .lines()
        .filter_map(legal_record)
        .filter(|game| !game.actions.is_empty())
        .collect()
}

fn legal_record(line: &str) -> Option<Written> {
    let case: serde_json::Value = serde_json::from_str(line).unwrap();
    let rule = case["request"]["opening_rule"].as_str()?.parse().ok()?;
    let actions = case["request"]["actions"].as_array()?;

    let mut game = Game::new(rule, Wins::Claimed);
    game.play_all(actions.iter().filter_map(|action| action.as_str()))
        .ok()?;
    Some(Written {
        header: Header {
            opening_rule: Some(rule),
            wins: Some(Wins::Claimed),
            kind: Some(RecordKind::Full),
            black: Some(game.seat_of(Colour::Black)),
            complete: Some(false),
        },
        actions: game.actions().iter().map(ToString::to_string).collect(),
        ..Written::default()
    })
}

fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    prop::sample::select(vec![SGF, PSQ, XML, NOTATION]).prop_flat_map(|file| damaged(file.into()))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_we_write_reads_back(
        mut game in prop::sample::select(legal_records()),
        awkward_name in r"[a-z][\]\[\\()#;蓝]{0,5}",
    ) {
        game.line = 1;
        game.about.black = awkward_name;
        game.about.white = "Tamm".to_owned();
        game.about.result = Some(Some(Colour::White));

        let from_sgf = first_game(sgf::write(&game));
        prop_assert_eq!(&from_sgf, &game);

        let from_notation = first_game(notation::write(&game));
        prop_assert_eq!(from_notation.about.black, game.about.black);
        prop_assert_eq!(from_notation.header, game.header);
        prop_assert_eq!(from_notation.actions, game.actions);
        prop_assert_eq!(from_notation.about.result, game.about.result);
    }

    #[test]
    fn a_damaged_file_gives_games_or_a_cause(file in damaged_file()) {
        prop_assert_ne!(read(file), Ok(Vec::new()));
    }
}
