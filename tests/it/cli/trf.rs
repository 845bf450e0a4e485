//! `tengen pair` and `tengen standings`, which read TRF files.
//!
//! A TRF line starts with a code: `001` is a player, `142` the number of rounds, and `152` the top
//! seed's first colour. A player's line has a cell of ten columns for each round.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::*;

const FIRST_CELL: usize = 89;
const CELL_WIDTH: usize = 10;

fn sample_files(ending: &str) -> Vec<PathBuf> {
    let folder = fs::read_dir(project_file("tests/data/swiss")).unwrap();
    let found: Vec<PathBuf> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.to_string_lossy().ends_with(ending))
        .collect();
    assert!(found.len() >= 5);
    found
}

/// The next round's tables, such as `4 1`. The bye's opponent is 0.
fn pair(file: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let output = run_tengen(&["pair", "-"], file)?;
    // The first line counts the tables.
    Ok(output.lines().skip(1).map(str::to_owned).collect())
}

/// A finished tournament, turned back to just before one of its rounds.
struct Rewound {
    file: String,
    /// How that round was then paired.
    tables: BTreeSet<String>,
}

fn rewind(file: &str, Round(round): Round) -> Rewound {
    let cell_start = FIRST_CELL + CELL_WIDTH * (round - 1);
    let cell_end = cell_start + CELL_WIDTH;
    let mut text = String::new();
    let mut tables = BTreeSet::new();

    for line in file.lines() {
        if !line.starts_with("001") {
            text += &format!("{line}\n");
            continue;
        }
        let line = format!("{line:<cell_end$}");
        let start_number = line[4..8].trim();
        let cell = &line[cell_start..cell_end];

        // Absences and requested byes were known before the pairing, so they stay in the file.
        let known_before = match split_words(cell)[..] {
            [] | [_, "-", "Z"] => "  0000 - Z",
            [_, "-", "H" | "F"] => cell,
            // A table is noted once, from the side of the player who has white.
            [_, "b", _] => "",
            [opponent, ..] => {
                let opponent: u32 = opponent.parse().unwrap();
                tables.insert(format!("{start_number} {opponent}"));
                ""
            }
        };
        // The final points, between these two parts, are left blank.
        let details = &line[..80];
        let earlier_rounds = &line[84..cell_start];
        text += &format!("{details}    {earlier_rounds}{known_before}\n");
    }
    Rewound { file: text, tables }
}

#[test]
fn every_round_of_the_sample_is_paired_as_the_reference_engine_paired_it() {
    for path in sample_files(".trf") {
        let file = fs::read_to_string(&path).unwrap();
        let rounds = file.lines().find_map(|line| line.strip_prefix("142 "));
        let rounds: usize = rounds.unwrap().parse().unwrap();

        for round in 1..=rounds {
            let rewound = rewind(&file, Round(round));

            let tables = BTreeSet::from_iter(pair(rewound.file).unwrap());

            assert_eq!(tables, rewound.tables, "{} round {round}", path.display());
        }
    }
}

#[test]
fn tiebreaks_equal_the_reference_values() {
    let tiebreaks = "buchholz,buchholz_cut1,buchholz_median1,sonneborn_berger,wins,progressive";

    for path in sample_files(".json") {
        let reference: Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        let trf = path.to_string_lossy().replace(".tiebreaks.json", ".trf");

        let arguments = [
            "standings",
            &trf,
            "--tiebreaks",
            tiebreaks,
            "--unplayed",
            "fide",
            "--json",
        ];
        let output = run_tengen(&arguments, "").unwrap();

        let standings: Value = serde_json::from_str(&output).unwrap();
        for row in as_list(&standings["rows"]) {
            let mut values = row["tiebreaks"].clone();
            values["points"] = row["points"].clone();
            let start_number = row["start_number"].to_string();
            assert_contains(&values, &reference["players"][start_number]);
        }
    }
}

#[test]
fn older_and_newer_records_mean_the_same() {
    #[track_caller]
    fn assert_both_pair_six_as(newer_headers: &str, older_headers: &str, expected: [&str; 3]) {
        for headers in [newer_headers, older_headers] {
            let tables = pair(trf_file(headers, &[""; 6])).unwrap();
            assert_eq!(tables, expected, "{headers}");
        }
    }

    // The top seed starts with black.
    assert_both_pair_six_as("142 5\n152 B", "XXR 5\nXXC black1", ["4 1", "2 5", "6 3"]);
    // Players 1 and 4 are kept apart.
    assert_both_pair_six_as(
        "142 5\n152 W\n260   1   2    1    4",
        "XXR 5\nXXC white1\nXXP 1 4",
        ["1 5", "4 2", "3 6"],
    );
    // Player 2 misses the round.
    assert_both_pair_six_as(
        "142 5\n152 W\n240 H   1    2",
        "XXR 5\nXXC white1\nXXZ 2",
        ["1 4", "5 3", "6 0"],
    );
    // Players 1 and 2 are accelerated by a point.
    assert_both_pair_six_as(
        "142 5\n152 W\n250       1.0   1   1    1    2",
        "XXR 5\nXXC white1\nXXA    1  1.0\nXXA    2  1.0",
        ["1 2", "3 5", "6 4"],
    );
}

#[test]
fn any_line_ending_or_encoding_gives_the_same_pairing() {
    let file = trf_file("142 3", &["3 w 1", "4 b =", "1 b 0", "2 w ="]);
    let carriage_returns = file.replace('\n', "\r").into_bytes();
    let windows = format!("\u{feff}{}", file.replace('\n', "\r\n")).into_bytes();
    let latin1: Vec<u8> = file.chars().map(|letter| letter as u8).collect();

    for variant in [carriage_returns, windows, latin1] {
        assert_eq!(pair(variant).unwrap(), ["2 1", "3 4"]);
    }
}

#[test]
fn only_a_bye_that_paid_a_win_bars_the_pairings_bye() {
    // Players 1 and 2 miss round 2, and 4 and 5 have had a bye that paid a win. That leaves 3.
    let pair_after_3_had_bye = |kind: &str| {
        let player_3 = format!("0 - {kind}");
        let players = [
            "2 w 1, 0000 - Z",
            "1 b 0, 0000 - Z",
            &player_3,
            "0 - F",
            "0 - U",
        ];
        pair(trf_file("142 3\n152 W", &players))
    };

    // A half-point bye, and one for no points.
    for kind in ["H", "Z"] {
        let tables = pair_after_3_had_bye(kind).unwrap();
        assert_eq!(tables.last().unwrap(), "3 0", "{kind}");
    }
    // The pairing's bye, and a full-point bye.
    for kind in ["U", "F"] {
        assert_mentions(&pair_after_3_had_bye(kind).unwrap_err(), "no legal pairing");
    }
}

#[test]
fn a_point_system_changes_the_standings() {
    // A win pays 3, and a draw or the pairing's bye pays 1.
    let file = trf_file(
        "162  W 3.0    D 1.0    L 0.0    P 1.0",
        &["2 w 1", "1 b 0", "4 w =", "3 b =", "0 - U"],
    );

    let as_json = run_tengen(&["standings", "-", "--json"], &file).unwrap();
    let standings: Value = serde_json::from_str(&as_json).unwrap();
    assert_eq!(
        column(&standings["rows"], "points"),
        [3.0, 1.0, 1.0, 1.0, 0.0]
    );

    let as_table = run_tengen(&["standings", "-", "--tiebreaks", "wins"], &file).unwrap();
    let top = "rank  no.  name   points  wins\n   1    1  Mäe 1       3     1\n";
    assert!(as_table.starts_with(top), "{as_table}");
}

#[test]
fn a_faulty_file_is_refused_with_its_line_and_the_cause() {
    let with_players = |players: [&str; 2]| trf_file("142 3\n152 W", &players);
    let with_headers = |headers: &str| trf_file(headers, &["", ""]);

    for (file, cause) in [
        (
            with_players(["2 w 1", "1 w 0"]),
            "line 3: in round 1, opponent 2 has the same colour",
        ),
        (
            with_players(["2 w 1", "1 b 1"]),
            "a result that contradicts",
        ),
        (with_players(["2 w 1", ""]), "does not list this player"),
        (with_players(["9 w 1", ""]), "is not another player"),
        (with_players(["2 w X", "1 b 0"]), "columns 92 to 99"),
        (with_headers("152 W"), "number of rounds"),
        (
            with_headers("142 3\n192 FIDE_BURSTEIN"),
            "line 2: `FIDE_BURSTEIN` is not supported",
        ),
        (
            with_headers("142 3\nXXP 1 7"),
            "no player has start number 7",
        ),
        (with_headers("299 x"), "not supported"),
        (
            with_headers("013 North    1    2"),
            "line 1: team events (013)",
        ),
        (
            with_headers("192 FIDE_TEAM_ROUNDROBIN"),
            "team events (192)",
        ),
        (with_headers("XXS WW=3"), "`WW` and `BW` must be the same"),
        (with_headers("XXS FW=0.5"), "`FW` cannot be worth 0.5"),
        (with_headers("162  A 0.5"), "`A` cannot be worth 0.5"),
        (with_headers("142 3\n152 W\n162  Q 1.0"), "`Q` is no result"),
        (
            with_players(["0 - U", ""]),
            "an odd number of players is left",
        ),
        (
            trf_file("142 1", &["2 w 1", "1 b 0"]),
            "all 1 rounds have been paired",
        ),
        ("name,rating\nTamm,2300".to_owned(), "no player record"),
    ] {
        assert_mentions(&pair(file).unwrap_err(), cause);
    }
}

#[test]
fn point_values_may_be_spelled_out_in_any_of_their_codes() {
    let points_under = |headers: &str| {
        let file = trf_file(headers, &["2 w 1", "1 b 0", "0 - H"]);
        let printed = run_tengen(&["standings", "-", "--json"], file).unwrap();
        let standings: Value = serde_json::from_str(&printed).unwrap();
        column(&standings["rows"], "points")
    };

    for usual in [
        "XXS WW=1 BW=1 WD=0.5 BD=0.5 WL=0 BL=0 FW=1 FL=0 PAB=1 FPB=1 HPB=0.5 ZPB=0",
        "162  W 1.0    D 0.5    L 0.0    A 0.0    P 1.0    X 0.5",
    ] {
        assert_eq!(points_under(usual), [1.0, 0.5, 0.0], "{usual}");
    }
    assert_eq!(
        points_under("XXS FW=3 HPB=1\nXXS WW=3 BW=3 WD=1 BD=1"),
        [3.0, 1.0, 0.0]
    );
    assert_eq!(points_under("162  W10.0    D0.25"), [10.0, 0.25, 0.0]);
}

#[test]
fn the_pairings_bye_given_in_advance_leaves_its_round_to_be_paired() {
    let file = trf_file("142 5\n152 W", &["", "", "", "0 - U", "", "", ""]);

    assert_eq!(pair(file).unwrap(), ["1 5", "6 2", "3 7", "4 0"]);
}

#[test]
fn baku_acceleration_is_known_in_each_of_its_spellings() {
    for system in [
        "FIDE_DUTCH_BAKU",
        "FIDE_DUTCH_2025_BAKU",
        "FIDE_DUTCH_2026_BAKU",
    ] {
        let file = trf_file(&format!("142 5\n152 W\n192 {system}"), &[""; 8]);

        assert_eq!(pair(file).unwrap(), ["1 3", "4 2", "5 7", "8 6"]);
    }
}

#[test]
fn what_is_skipped_is_told_on_standard_error() {
    let file = trf_file(
        "142 3\n152 W\n062 3\n202 BH\n 001    3      Lind",
        &["", ""],
    );

    let of_pair = warnings_of_tengen(&["pair", "-"], &file);
    assert_mentions(&of_pair, "line 5: “001    3      Lind” is no record");
    assert_mentions(&of_pair, "says that it has 3 players");

    let of_standings = warnings_of_tengen(&["standings", "-"], &file);
    assert_mentions(&of_standings, "Name them with --tiebreaks");

    let clean = project_text("tests/data/swiss/p282-baku-p35-r7.trf");
    assert_eq!(warnings_of_tengen(&["standings", "-"], &clean), "");
}
