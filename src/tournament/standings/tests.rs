use super::Tiebreak::*;
use super::*;
use crate::rules::Seat;
use crate::tournament::{ByeKind, Entrant, Format, History, Meeting, Scoring, SeatResult, Turn};

/// One string for each entrant and one word for each round: an opponent's number after `w`, `d`,
/// `l`, `+` or `-`; or `U`, `H`, `Z` or `R` for a bye.
fn history(format: Format, rows: &[&str]) -> History {
    let turn = |word: &str| {
        let result = match &word[..1] {
            "U" => return Turn::Bye(ByeKind::Pairing),
            "H" => return Turn::Bye(ByeKind::Half),
            "Z" => return Turn::Bye(ByeKind::Zero),
            "R" => return Turn::Bye(ByeKind::Rest),
            "w" => SeatResult::Win,
            "d" => SeatResult::Draw,
            "l" => SeatResult::Loss,
            "+" => SeatResult::ForfeitWin,
            _ => SeatResult::ForfeitLoss,
        };
        Turn::Meeting(Meeting {
            opponent: word[1..].parse::<usize>().unwrap() - 1,
            seat: Seat::First,
            results: vec![Some(result)],
        })
    };
    let entrant = |(row, index): (&&str, i32)| Entrant {
        turns: row.split(' ').map(turn).collect(),
        rating: Some(2001 - 100 * index),
        ..Entrant::default()
    };
    History {
        format,
        scoring: Scoring::default(),
        games_per_pairing: 1,
        teams: None,
        entrants: rows.iter().zip(0..).map(entrant).collect(),
    }
}

fn ledger(history: &History, tiebreaks: &[Tiebreak], unplayed: Unplayed) -> Ledger {
    Ledger::new(
        history.clone(),
        Ranking {
            tiebreaks,
            unplayed,
            unrated_rating: None,
        },
    )
}

/// Start numbers and their ranks, best first.
fn order(history: &History, tiebreaks: &[Tiebreak]) -> Vec<(usize, usize)> {
    ledger(history, tiebreaks, Unplayed::FaceValue)
        .rank()
        .iter()
        .map(|row| (row.entrant + 1, row.rank))
        .collect()
}

fn value(history: &History, tiebreak: Tiebreak, unplayed: Unplayed, number: usize) -> Option<f64> {
    ledger(history, &[], unplayed)
        .work_out(tiebreak, number - 1)
        .value
        .map(f64::from)
}

const FOUR: [&str; 4] = ["w4 l2 w3", "l3 w1 w4", "w2 l4 l1", "l1 w3 l2"];

#[test]
fn those_whom_nothing_separates_share_a_place() {
    assert_eq!(
        order(&history(Format::RoundRobin, &FOUR), &[Wins]),
        [(1, 1), (2, 1), (3, 3), (4, 3)]
    );
}

#[test]
fn direct_encounter_orders_each_level_group() {
    assert_eq!(
        order(&history(Format::RoundRobin, &FOUR), &[DirectEncounter]),
        [(2, 1), (1, 2), (4, 3), (3, 4)]
    );
}

#[test]
fn a_split_double_round_robin_leaves_it_to_the_next_tiebreak() {
    let rows = ["R w2 d3 R l2 d3", "w3 l1 R l3 w1 R", "l2 R d1 w2 R d1"];
    assert_eq!(
        order(
            &history(Format::RoundRobin, &rows),
            &[DirectEncounter, Wins]
        ),
        [(2, 1), (1, 2), (3, 2)]
    );
}

#[test]
fn direct_encounter_in_a_swiss_promotes_only_who_cannot_be_caught() {
    let rows = ["w2 w3 Z", "l1 U U", "U l1 U"];
    assert_eq!(
        order(&history(Format::Swiss, &rows), &[DirectEncounter]),
        [(1, 1), (2, 2), (3, 2)]
    );
    let rows = ["w2 Z", "l1 U", "U Z"];
    assert_eq!(
        order(&history(Format::Swiss, &rows), &[DirectEncounter]),
        [(1, 1), (2, 1), (3, 1)]
    );
}

#[test]
fn unplayed_rounds_count_at_face_value_or_as_fide_says() {
    let history = history(Format::Swiss, &["w2 H +3", "l1 w3 Z", "U l2 -1"]);
    let values = |unplayed| {
        [Buchholz, BuchholzCut1, SonnebornBerger]
            .map(|tiebreak| value(&history, tiebreak, unplayed, 1).unwrap())
    };
    assert_eq!(values(Unplayed::FaceValue), [1.0 + 0.0 + 1.0, 2.0, 2.0]);
    assert_eq!(
        values(Unplayed::Fide),
        [1.5 + 1.5 + 1.0, 2.5, 1.5 + 0.75 + 1.0]
    );
}

#[test]
fn koya_ratings_and_opponents_buchholz() {
    let mut history = history(Format::RoundRobin, &FOUR);
    assert_eq!(value(&history, Koya, Unplayed::FaceValue, 3), Some(1.0));
    assert_eq!(
        value(&history, OpponentsBuchholz, Unplayed::FaceValue, 1),
        Some(4.0 + 5.0 + 5.0)
    );
    assert_eq!(
        value(&history, AverageOpponentRating, Unplayed::FaceValue, 2),
        Some(1834.0)
    );
    assert_eq!(
        ledger(&history, &[], Unplayed::FaceValue).performance(0),
        Some(1801 + 120)
    );
    history.entrants[3].rating = None;
    assert_eq!(
        value(&history, AverageOpponentRating, Unplayed::FaceValue, 2),
        None
    );
}

#[test]
fn games_against_someone_struck_out_count_for_nobody() {
    let mut history = history(Format::RoundRobin, &FOUR);
    history.entrants[3].struck_out = true;
    assert_eq!(
        ledger(&history, &[], Unplayed::FaceValue).performance(0),
        Some(1851)
    );
    assert_eq!(
        order(&history, &[SonnebornBerger]),
        [(1, 1), (2, 1), (3, 1)]
    );
}
