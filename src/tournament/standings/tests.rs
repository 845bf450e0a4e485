//! Standings of small events that can be checked by hand. Players are named by their start numbers.

use strum::VariantNames;

use super::Tiebreak::*;
use super::*;
use crate::rules::Seat;
use crate::tournament::{ByeKind, Entrant, Format, History, Meeting, Scoring, SeatResult, Turn};

const PAIRING_BYE: Turn = Turn::Bye(ByeKind::Pairing);
const HALF_BYE: Turn = Turn::Bye(ByeKind::Half);
const ZERO_BYE: Turn = Turn::Bye(ByeKind::Zero);
const REST: Turn = Turn::Bye(ByeKind::Rest);

fn game_against(start_number: usize, result: SeatResult) -> Turn {
    Turn::Meeting(Meeting {
        opponent: start_number - 1,
        seat: Seat::First,
        results: vec![Some(result)],
    })
}

fn beat(opponent: usize) -> Turn {
    game_against(opponent, SeatResult::Win)
}

fn drew_with(opponent: usize) -> Turn {
    game_against(opponent, SeatResult::Draw)
}

fn lost_to(opponent: usize) -> Turn {
    game_against(opponent, SeatResult::Loss)
}

/// An event from each player's rounds. Player 1 is rated 2001, and each next one 100 less.
fn event<const ROUNDS: usize>(format: Format, players: &[[Turn; ROUNDS]]) -> History {
    let mut entrants = Vec::new();
    for (index, turns) in players.iter().enumerate() {
        entrants.push(Entrant {
            turns: turns.to_vec(),
            rating: Some(2001 - 100 * index as i32),
            ..Entrant::default()
        });
    }
    History {
        format,
        scoring: Scoring::default(),
        games_per_pairing: 1,
        teams: None,
        entrants,
    }
}

/// Players 1 and 2 end on two points, and players 3 and 4 on one.
fn round_robin_of_four() -> History {
    event(
        Format::RoundRobin,
        &[
            [beat(4), lost_to(2), beat(3)],
            [lost_to(3), beat(1), beat(4)],
            [beat(2), lost_to(4), lost_to(1)],
            [lost_to(1), beat(3), lost_to(2)],
        ],
    )
}

fn ledger(history: &History, tiebreaks: &[Tiebreak], unplayed: Unplayed) -> Ledger {
    let ranking = Ranking {
        tiebreaks,
        unplayed,
        unrated_rating: None,
    };
    Ledger::new(history.clone(), ranking)
}

fn at_face_value(history: &History) -> Ledger {
    ledger(history, &[], Unplayed::FaceValue)
}

#[track_caller]
fn assert_standings(history: &History, tiebreaks: &[Tiebreak], expected: Standings<'_>) {
    let rows = ledger(history, tiebreaks, Unplayed::FaceValue).rank();
    let players: Vec<usize> = rows.iter().map(|row| row.entrant + 1).collect();
    let ranks: Vec<usize> = rows.iter().map(|row| row.rank).collect();
    assert_eq!(players, expected.players);
    assert_eq!(ranks, expected.ranks);
}

/// Two columns of a table of standings, from the top.
struct Standings<'a> {
    players: &'a [usize],
    ranks: &'a [usize],
}

fn value_for(ledger: &Ledger, tiebreak: Tiebreak, start_number: usize) -> Option<f64> {
    let working = ledger.work_out(tiebreak, start_number - 1);
    working.value.map(f64::from)
}

#[test]
fn those_whom_nothing_separates_share_a_place() {
    let expected = Standings {
        players: &[1, 2, 3, 4],
        ranks: &[1, 1, 3, 3],
    };
    assert_standings(&round_robin_of_four(), &[Wins], expected);
}

#[test]
fn direct_encounter_orders_each_level_group() {
    let expected = Standings {
        players: &[2, 1, 4, 3],
        ranks: &[1, 2, 3, 4],
    };
    assert_standings(&round_robin_of_four(), &[DirectEncounter], expected);
}

#[test]
fn a_split_double_round_robin_leaves_it_to_the_next_tiebreak() {
    let history = event(
        Format::RoundRobin,
        &[
            [REST, beat(2), drew_with(3), REST, lost_to(2), drew_with(3)],
            [beat(3), lost_to(1), REST, lost_to(3), beat(1), REST],
            [lost_to(2), REST, drew_with(1), beat(2), REST, drew_with(1)],
        ],
    );
    let expected = Standings {
        players: &[2, 1, 3],
        ranks: &[1, 2, 2],
    };
    assert_standings(&history, &[DirectEncounter, Wins], expected);
}

#[test]
fn direct_encounter_in_a_swiss_promotes_a_player_who_cannot_be_caught() {
    let history = event(
        Format::Swiss,
        &[
            [beat(2), beat(3), ZERO_BYE],
            [lost_to(1), PAIRING_BYE, PAIRING_BYE],
            [PAIRING_BYE, lost_to(1), PAIRING_BYE],
        ],
    );
    let expected = Standings {
        players: &[1, 2, 3],
        ranks: &[1, 2, 2],
    };
    assert_standings(&history, &[DirectEncounter], expected);
}

#[test]
fn direct_encounter_in_a_swiss_promotes_nobody_who_could_be_caught() {
    let history = event(
        Format::Swiss,
        &[
            [beat(2), ZERO_BYE],
            [lost_to(1), PAIRING_BYE],
            [PAIRING_BYE, ZERO_BYE],
        ],
    );
    let expected = Standings {
        players: &[1, 2, 3],
        ranks: &[1, 1, 1],
    };
    assert_standings(&history, &[DirectEncounter], expected);
}

#[test]
fn unplayed_rounds_count_at_face_value_or_as_fide_says() {
    let history = event(
        Format::Swiss,
        &[
            [beat(2), HALF_BYE, game_against(3, SeatResult::ForfeitWin)],
            [lost_to(1), beat(3), ZERO_BYE],
            [
                PAIRING_BYE,
                lost_to(2),
                game_against(1, SeatResult::ForfeitLoss),
            ],
        ],
    );

    let face_value = at_face_value(&history);
    assert_eq!(value_for(&face_value, Buchholz, 1), Some(1.0 + 0.0 + 1.0));
    assert_eq!(value_for(&face_value, BuchholzCut1, 1), Some(2.0));
    assert_eq!(value_for(&face_value, SonnebornBerger, 1), Some(2.0));

    let fide = ledger(&history, &[], Unplayed::Fide);
    assert_eq!(value_for(&fide, Buchholz, 1), Some(1.5 + 1.5 + 1.0));
    assert_eq!(value_for(&fide, BuchholzCut1, 1), Some(2.5));
    assert_eq!(value_for(&fide, SonnebornBerger, 1), Some(1.5 + 0.75 + 1.0));
}

#[test]
fn koya_counts_the_points_against_those_who_scored_half() {
    let ledger = at_face_value(&round_robin_of_four());
    assert_eq!(value_for(&ledger, Koya, 3), Some(1.0));
}

#[test]
fn opponents_buchholz_adds_up_the_buchholz_of_everyone_met() {
    let ledger = at_face_value(&round_robin_of_four());
    assert_eq!(
        value_for(&ledger, OpponentsBuchholz, 1),
        Some(4.0 + 5.0 + 5.0)
    );
}

#[test]
fn one_unrated_player_voids_the_average_rating_of_opponents() {
    let mut history = round_robin_of_four();
    let all_rated = at_face_value(&history);
    assert_eq!(
        value_for(&all_rated, AverageOpponentRating, 2),
        Some(1834.0)
    );

    history.entrants[3].rating = None;
    let one_unrated = at_face_value(&history);
    assert_eq!(value_for(&one_unrated, AverageOpponentRating, 2), None);
}

#[test]
fn two_wins_in_three_perform_120_above_the_opponents() {
    let ledger = at_face_value(&round_robin_of_four());
    assert_eq!(ledger.performance(0), Some(1801 + 120));
}

#[test]
fn games_against_someone_struck_out_count_for_nobody() {
    let mut history = round_robin_of_four();
    history.entrants[3].struck_out = true;

    assert_eq!(at_face_value(&history).performance(0), Some(1851));
    let expected = Standings {
        players: &[1, 2, 3],
        ranks: &[1, 1, 1],
    };
    assert_standings(&history, &[SonnebornBerger], expected);
}

#[test]
fn every_tiebreak_has_one_name_on_the_command_line_and_in_json() {
    for name in Tiebreak::VARIANTS {
        let tiebreak: Tiebreak = name.parse().unwrap();
        assert_eq!(tiebreak.to_string(), *name);
        assert_eq!(serde_json::to_value(tiebreak).unwrap(), *name);
    }
}

#[test]
fn among_individuals_every_tiebreak_has_a_value_unless_it_is_for_teams() {
    let history = round_robin_of_four();
    for name in Tiebreak::VARIANTS {
        let tiebreak: Tiebreak = name.parse().unwrap();
        let rows = ledger(&history, &[tiebreak], Unplayed::FaceValue).rank();
        assert_eq!(
            rows[0].values[0].is_none(),
            tiebreak.is_for_teams(),
            "{name}"
        );
    }
}

#[test]
fn threads_can_share_a_ledger() {
    let ledger = std::sync::Arc::new(at_face_value(&round_robin_of_four()));
    let reader = std::thread::spawn(move || ledger.rank());
    assert_eq!(reader.join().unwrap().len(), 4);
}

fn is_playing(opponent: usize) -> Turn {
    Turn::Meeting(Meeting {
        opponent: opponent - 1,
        seat: Seat::First,
        results: vec![None],
    })
}

#[test]
fn a_round_without_a_result_changes_no_tiebreak() {
    let mut history = event(
        Format::Swiss,
        &[
            [beat(4), beat(2)],
            [beat(5), lost_to(1)],
            [PAIRING_BYE, drew_with(4)],
            [lost_to(1), drew_with(3)],
            [lost_to(2), PAIRING_BYE],
        ],
    );
    let before = history.clone();
    let published = [
        is_playing(3),
        is_playing(4),
        is_playing(1),
        is_playing(2),
        ZERO_BYE,
    ];
    for (entrant, turn) in history.entrants.iter_mut().zip(published) {
        entrant.turns.push(turn);
    }

    for name in Tiebreak::VARIANTS {
        for unplayed in [Unplayed::FaceValue, Unplayed::Fide] {
            let values = |history: &History| {
                let rows = ledger(history, &[name.parse().unwrap()], unplayed).rank();
                let values = rows.into_iter().map(|row| (row.entrant, row.values));
                values.collect::<Vec<_>>()
            };
            assert_eq!(values(&history), values(&before), "{name}, {unplayed}");
        }
    }
}

#[test]
fn an_open_game_is_neither_cut_nor_counted_against_koyas_half() {
    let history = event(
        Format::RoundRobin,
        &[
            [beat(4), lost_to(2), beat(3)],
            [lost_to(3), beat(1), is_playing(4)],
            [beat(2), lost_to(4), lost_to(1)],
            [lost_to(1), beat(3), is_playing(2)],
        ],
    );
    let ledger = ledger(&history, &[], Unplayed::FaceValue);
    let value =
        |tiebreak, player: usize| ledger.work_out(tiebreak, player - 1).value.map(f64::from);

    // Player 2 has met scores of 1 and 2.
    assert_eq!(value(BuchholzCut1, 2), Some(2.0));
    // Player 1 beat player 4, who has one point from two games.
    assert_eq!(value(Koya, 1), Some(1.0));
}
