//! Line-ups, their deadline, and the boards that they fill.

use chrono::TimeDelta;
use serde_json::json;

use super::support::{TestEvent, refusal};
use crate::event::LineupAuthor::{self, Arbiter, Captain};
use crate::event::{OpenGames, RoundTimes};
use crate::model::{Code, Game, Member, PlayerId, Result};
use crate::tournament::SeatResult::{ForfeitLoss, ForfeitWin};

/// Red meets Blue on two boards. The round starts in an hour, so line-ups are due in 45 minutes.
fn an_hour_before_the_match() -> TestEvent {
    let settings = json!({"format": "round_robin", "teams": {"boards": 2, "lineup_minutes": 15}});
    let mut event = TestEvent::of_teams(&["Red", "Blue"], settings);
    start_in_minutes(&mut event, 60);
    event.start_next_round();
    event
}

fn start_in_minutes(event: &mut TestEvent, minutes: i64) {
    let starts_at = event.now + TimeDelta::minutes(minutes);
    let times = RoundTimes {
        starts_at: Some(starts_at.and_utc()),
        ends_at: None,
    };
    event.state.set_times(1, &times, event.now).unwrap();
    event.settle();
}

fn hand_in(event: &mut TestEvent, players: &[&str], author: LineupAuthor) -> Result<()> {
    let players: Vec<PlayerId> = players.iter().map(|name| event.player(name)).collect();
    let team = event.entry("Red");
    event
        .state
        .hand_in_lineup(team, 1, &players, author, event.now)?;
    event.settle();
    Ok(())
}

fn reveal_if_due(event: &mut TestEvent) -> bool {
    let was_due = event.state.reveal_lineups_if_due(1, event.now).unwrap();
    event.settle();
    was_due
}

fn past_the_deadline() -> TestEvent {
    let mut event = an_hour_before_the_match();
    event.wait_minutes(45);
    assert!(reveal_if_due(&mut event));
    event
}

/// Who opens against whom on each board, with `?` for an empty seat.
fn boards(event: &TestEvent) -> Vec<String> {
    let board = |game: &Game| {
        let players = event.state.roster.players_of(game);
        let names = players.map(|player| player.map_or("?".to_owned(), Member::name));
        format!("{}-{}", names.first, names.second)
    };
    event.table("Red", 1).games.iter().map(board).collect()
}

#[test]
fn the_boards_stay_empty_until_the_deadline() {
    let mut event = an_hour_before_the_match();
    hand_in(&mut event, &["Red1", "Red3"], Captain).unwrap();

    event.wait_minutes(44);
    assert!(!reveal_if_due(&mut event));
    assert_eq!(boards(&event), ["?-?", "?-?"]);

    // Blue handed in nothing, so the top of its roster plays.
    event.wait_minutes(1);
    assert!(reveal_if_due(&mut event));
    assert_eq!(boards(&event), ["Red1-Blue1", "Blue2-Red3"]);
}

#[test]
fn the_deadline_binds_a_captain_even_before_the_line_ups_are_revealed() {
    let mut event = an_hour_before_the_match();
    event.wait_minutes(45);

    let late = hand_in(&mut event, &["Red2", "Red3"], Captain);

    assert_eq!(refusal(late), Code::LineupClosed);
}

#[test]
fn an_arbiter_can_mend_a_line_up_until_a_game_begins() {
    let mut event = past_the_deadline();

    hand_in(&mut event, &["Red2", "Red3"], Arbiter).unwrap();
    assert_eq!(boards(&event), ["Red2-Blue1", "Blue2-Red3"]);

    event.play(event.game("Red", 1).id, &["h8"]);
    let too_late = hand_in(&mut event, &["Red1", "Red2"], Arbiter);
    assert_eq!(refusal(too_late), Code::LineupClosed);
}

#[test]
fn an_empty_board_is_forfeited_until_it_is_filled() {
    let mut event = past_the_deadline();

    hand_in(&mut event, &["Red1"], Arbiter).unwrap();
    assert_eq!(event.results("Red", 1), [None, Some(ForfeitLoss)]);
    assert_eq!(event.results("Blue", 1), [None, Some(ForfeitWin)]);

    hand_in(&mut event, &["Red1", "Red2"], Arbiter).unwrap();
    assert_eq!(event.results("Red", 1), [None, None]);
}

#[test]
fn a_team_that_leaves_gives_up_what_it_won_on_an_empty_board() {
    let mut event = past_the_deadline();
    hand_in(&mut event, &["Red1"], Arbiter).unwrap();

    event.withdraw("Blue", Some(OpenGames::Forfeit)).unwrap();

    assert_eq!(
        event.results("Blue", 1),
        [Some(ForfeitLoss), Some(ForfeitLoss)]
    );
    assert_eq!(
        event.results("Red", 1),
        [Some(ForfeitWin), Some(ForfeitLoss)]
    );
}

#[test]
fn the_deadline_moves_with_the_start_of_the_round() {
    let mut event = an_hour_before_the_match();

    start_in_minutes(&mut event, 120);
    event.wait_minutes(60);
    assert!(!reveal_if_due(&mut event));

    start_in_minutes(&mut event, 10);
    assert_eq!(boards(&event), ["Red1-Blue1", "Blue2-Red2"]);
}

#[test]
fn a_line_up_keeps_the_order_of_the_roster() {
    let mut event = an_hour_before_the_match();

    let error = hand_in(&mut event, &["Red2", "Red1"], Captain).unwrap_err();

    assert_eq!(error.details().faults[0].code, "not_in_roster_order");
}
