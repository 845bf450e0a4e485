//! `tengen pair` and `tengen standings`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::run;
use crate::support::*;

fn data_files(ending: &str) -> Vec<PathBuf> {
    let all = std::fs::read_dir(project_file("tests/data/swiss"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let found: Vec<PathBuf> = all
        .filter(|path| path.to_string_lossy().ends_with(ending))
        .collect();
    assert!(found.len() >= 5);
    found
}

fn pair(file: impl AsRef<[u8]>) -> Result<String, String> {
    run(&["pair", "-"], file).map(|output| output.lines().skip(1).collect::<Vec<_>>().join(", "))
}

/// The file as it stood before that round, and the round as it was then paired.
fn before(file: &str, round: usize) -> (String, BTreeSet<String>) {
    let (mut text, mut tables, start) = (String::new(), BTreeSet::new(), 79 + 10 * round);
    for line in file.lines() {
        if !line.starts_with("001") {
            text += &format!("{line}\n");
            continue;
        }
        let (line, number) = (format!("{line:<0$}", start + 10), line[4..8].trim());
        let announced = match words(&line[start..start + 10])[..] {
            [] | [_, "-", "Z"] => "  0000 - Z",
            [_, "-", "H" | "F"] => &line[start..start + 10],
            [_, "b", _] => "",
            ref cell => {
                tables.insert(format!("{number} {}", cell[0].parse::<u32>().unwrap()));
                ""
            }
        };
        text += &format!("{}    {}{announced}\n", &line[..80], &line[84..start]);
    }
    (text, tables)
}

#[test]
fn every_round_of_the_sample_is_paired_as_the_reference_engine_paired_it() {
    for path in data_files(".trf") {
        let file = std::fs::read_to_string(&path).unwrap();
        let rounds: usize = file
            .lines()
            .find_map(|line| line.strip_prefix("142 "))
            .unwrap()
            .parse()
            .unwrap();
        for round in 1..=rounds {
            let (text, expected) = before(&file, round);
            assert_eq!(
                pair(text)
                    .unwrap()
                    .split(", ")
                    .map(str::to_owned)
                    .collect::<BTreeSet<_>>(),
                expected,
                "{} round {round}",
                path.display()
            );
        }
    }
}

#[test]
fn tiebreaks_equal_the_reference_values() {
    for path in data_files(".json") {
        let expected: Value =
            serde_json::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let trf = path.to_string_lossy().replace(".tiebreaks.json", ".trf");
        let names = "buchholz,buchholz_cut1,buchholz_median1,sonneborn_berger,wins,progressive";
        let output = run(
            &[
                "standings",
                &trf,
                "--tiebreaks",
                names,
                "--unplayed",
                "fide",
                "--json",
            ],
            "",
        )
        .unwrap();
        for row in serde_json::from_str::<Value>(&output).unwrap()["rows"]
            .as_array()
            .unwrap()
        {
            let mut values = row["tiebreaks"].clone();
            values["points"] = row["points"].clone();
            assert_contains(
                &values,
                &expected["players"][row["start_number"].to_string()],
            );
        }
    }
}

/// Each player's rounds, such as `2w1 0-U`, after those header lines.
fn trf(headers: &str, players: &[&str]) -> String {
    let cell = |cell: &str| {
        format!(
            "  {:>4} {} {}",
            &cell[..cell.len() - 2],
            &cell[cell.len() - 2..cell.len() - 1],
            &cell[cell.len() - 1..]
        )
    };
    let line = |(rounds, number): (&&str, u32)| {
        format!(
            "001 {number:>4}      {:<75}{}\n",
            format!("Mäe {number}"),
            words(rounds).into_iter().map(cell).collect::<String>()
        )
    };
    format!(
        "{headers}\n{}",
        players.iter().zip(1..).map(line).collect::<String>()
    )
}

#[test]
fn older_and_newer_records_mean_the_same() {
    let six = [""; 6];
    for (newer, older, expected) in [
        ("142 5\n152 B", "XXR 5\nXXC black1", "4 1, 2 5, 6 3"),
        (
            "142 5\n152 W\n260   1   2    1    4",
            "XXR 5\nXXC white1\nXXP 1 4",
            "1 5, 4 2, 3 6",
        ),
        (
            "142 5\n152 W\n240 H   1    2",
            "XXR 5\nXXC white1\nXXZ 2",
            "1 4, 5 3, 6 0",
        ),
        (
            "142 5\n152 W\n250       1.0   1   1    1    2",
            "XXR 5\nXXC white1\nXXA    1  1.0\nXXA    2  1.0",
            "1 2, 3 5, 6 4",
        ),
    ] {
        assert_eq!(
            [
                pair(trf(newer, &six)).unwrap(),
                pair(trf(older, &six)).unwrap()
            ],
            [expected; 2],
            "{newer}"
        );
    }
}

#[test]
fn any_line_ending_or_encoding_gives_the_same_pairing() {
    let file = trf("142 3", &["3w1", "4b=", "1b0", "2w="]);
    let latin1: Vec<u8> = file.chars().map(|letter| letter as u8).collect();
    for variant in [
        file.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{}", file.replace('\n', "\r\n")).into_bytes(),
        latin1,
    ] {
        assert_eq!(pair(variant).unwrap(), "2 1, 3 4");
    }
}

#[test]
fn only_a_bye_that_paid_a_win_bars_the_pairings_bye() {
    let bye_after = |kind: &str| {
        pair(
            trf(
                "142 3\n152 W",
                &["2w1", "1b0", &format!("0-{kind}"), "0-F", "0-U"],
            )
            .replace("1 b 0", "1 b 0  0000 - Z")
            .replace("2 w 1", "2 w 1  0000 - Z"),
        )
    };
    assert!(bye_after("H").unwrap().ends_with("3 0") && bye_after("Z").unwrap().ends_with("3 0"));
    assert!(
        ["U", "F"]
            .iter()
            .all(|kind| bye_after(kind).unwrap_err().contains("no legal pairing"))
    );
}

#[test]
fn a_point_system_changes_the_standings() {
    let file = trf(
        "162  W 3.0    D 1.0    L 0.0    P 1.0",
        &["2w1", "1b0", "4w=", "3b=", "0-U"],
    );
    let standings: Value =
        serde_json::from_str(&run(&["standings", "-", "--json"], &file).unwrap()).unwrap();
    assert_eq!(
        column(&standings["rows"], "points"),
        json!([3.0, 1.0, 1.0, 1.0, 0.0]).as_array().unwrap()[..]
    );
    assert!(
        run(&["standings", "-", "--tiebreaks", "wins"], &file)
            .unwrap()
            .starts_with("rank  no.  name   points  wins\n   1    1  Mäe 1       3     1\n")
    );
}

#[test]
fn a_faulty_file_is_refused_with_its_line_and_the_cause() {
    let head = "142 3\n152 W";
    for (file, cause) in [
        (
            trf(head, &["2w1", "1w0"]),
            "line 3: in round 1, opponent 2 has the same colour",
        ),
        (trf(head, &["2w1", "1b1"]), "a result that contradicts"),
        (trf(head, &["2w1", ""]), "does not list this player"),
        (trf(head, &["9w1", ""]), "is not another player"),
        (trf(head, &["2wX", "1b0"]), "columns 92 to 99"),
        (trf("152 W", &["", ""]), "number of rounds"),
        (
            trf("142 1", &["2w1", "1b0"]),
            "all 1 rounds have been paired",
        ),
        (
            trf("142 3\n192 FIDE_BURSTEIN", &["", ""]),
            "line 2: `FIDE_BURSTEIN` is not supported",
        ),
        (
            trf("142 3\nXXP 1 7", &["", ""]),
            "no player has start number 7",
        ),
        (trf("299 x", &["", ""]), "not supported"),
        ("name,rating\nTamm,2300".to_owned(), "no player record"),
    ] {
        let error = pair(file).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
