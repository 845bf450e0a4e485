use proptest::prelude::*;

use super::*;
use crate::formats::testing::{damaged, seeded};
use crate::rules::Game;

const SGF: &str =
    "(;GM[1]SZ[15]PB[Lan \\] Q]RE[B+Draw]\n;B[hh]C[(no;W[aa\\])](;W[ig];B[tt];W[ao])(;W[aa]))";
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,15\r\nrapfi.exe\r\nembryo.exe\r\n-1\r\n";
const XML: &str = r#"<database><rules><rule id="7" category="2"/></rules><player id="1" surname="Mäe &amp; Co"/>
<game rule="7"><move>a1</move></game><game rule="1" black="1" bresult="0"><move>h8 i9</move><info>j10</info></game></database>"#;

fn games(file: impl AsRef<[u8]>) -> Result<Vec<Written>, FormatError> {
    GameFile::open(file.as_ref(), Options::default())?.collect()
}

fn actions(file: &str) -> String {
    games(file)
        .unwrap()
        .iter()
        .map(|game| game.actions.join(" ").to_lowercase())
        .collect::<Vec<_>>()
        .join(" / ")
}

#[test]
fn each_format_is_recognized_by_its_content() {
    for file in ["h8i9--a1", "H8,I9,--,A1", "1. h8 2.i9\r3) pass 4. a1", SGF] {
        assert_eq!(actions(file), "h8 i9 pass a1", "{file}");
    }
    assert_eq!(
        [actions(PSQ), actions(XML), actions(&SGF.repeat(2))],
        ["h8 i9", "h8 i9", "h8 i9 pass a1 / h8 i9 pass a1"]
    );
    assert_eq!(actions(&PSQ.repeat(2)), "h8 i9 / h8 i9");
    let about = |file| {
        games(file)
            .map(|mut games| games.remove(0).about)
            .map(|about| (about.black, about.result))
    };
    assert_eq!(about(SGF), Ok(("Lan ] Q".to_owned(), Some(None))));
    assert_eq!(
        about(XML),
        Ok(("Mäe & Co".to_owned(), Some(Some(Colour::White))))
    );
    assert_eq!(
        games(encoding_rs::GBK.encode("(;CA[gb2312]PB[蓝秋禾];B[hh])").0).unwrap()[0]
            .about
            .black,
        "蓝秋禾"
    );
}

#[test]
fn columns_that_may_skip_i_need_an_option() {
    for file in ["H8 J9", "h8 p9"] {
        assert_eq!(games(file), Err(FormatError::flaw("doubtful_letters", 1)));
    }
    let old = GameFile::open(
        &b"H8 J9 P1 offer:K8,G8"[..],
        Options {
            letters: Some(Letters::WithoutI),
            encoding: None,
        },
    )
    .unwrap()
    .next()
    .unwrap()
    .unwrap();
    assert_eq!(old.actions, ["H8", "i9", "o1", "offer:j8,G8"]);
}

#[test]
fn a_file_that_is_cut_short_or_too_deep_is_refused() {
    for file in [
        &SGF[..30],
        &XML[..XML.len() - 11],
        &"(;".repeat(3000),
        &"<a>".repeat(200),
        &"a1".repeat(6000),
        "(;SZ[19])",
        "Piskvorky 20x20",
        &PSQ[..37],
    ] {
        assert!(
            matches!(games(file), Err(FormatError::Line(..))),
            "{file:.40}"
        );
    }
}

/// Every record of the test data that the rules take, with swaps, offers and strikes.
fn records() -> Vec<Written> {
    let record = |line: &str| {
        let request = serde_json::from_str::<serde_json::Value>(line).unwrap()["request"].take();
        let rule = request["opening_rule"].as_str()?.parse().ok()?;
        let mut game = Game::new(rule, Wins::Claimed);
        game.play_all(
            request["actions"]
                .as_array()?
                .iter()
                .filter_map(|action| action.as_str()),
        )
        .ok()?;
        let (wins, kind, black) = (
            Some(Wins::Claimed),
            Some(RecordKind::Full),
            Some(game.seat_of(Colour::Black)),
        );
        let header = Header {
            opening_rule: Some(rule),
            wins,
            kind,
            black,
            complete: Some(false),
        };
        Some(Written {
            header,
            actions: game.actions().iter().map(ToString::to_string).collect(),
            ..Written::default()
        })
    };
    include_str!("../../../tests/data/openings.jsonl")
        .lines()
        .filter_map(record)
        .filter(|game| !game.actions.is_empty())
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_we_write_reads_back(mut game in prop::sample::select(records()), name in r"[a-z][\]\[\\()#;蓝]{0,5}") {
        game.about = About { black: name, result: Some(Some(Colour::White)), ..About::default() };
        prop_assert_eq!(Written { line: 0, ..games(sgf::write(&game)).unwrap().remove(0) }, game.clone());
        let read = games(notation::write(&game)).unwrap().remove(0);
        prop_assert_eq!((read.header, read.actions, read.about.result), (game.header, game.actions, game.about.result));
    }

    #[test]
    fn a_damaged_file_gives_games_or_a_cause(
        file in prop::sample::select(vec![SGF, PSQ, XML, "rule: rif\nH8i9 offer:a1, b2"]).prop_flat_map(|file| damaged(file.into()))
    ) {
        prop_assert!(games(file).ok().is_none_or(|games| !games.is_empty()));
    }
}
