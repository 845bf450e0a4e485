//! What a ruling does, and how an appeal undoes it.

use chrono::TimeDelta;
use serde_json::{Value, json};

use super::support::{TestEvent, refusal};
use crate::event::{LaterPlay, RoundLock, RoundTimes};
use crate::model::{
    Code, Decision, DisputeId, DisputeStatus, GameId, GameStatus, Remedy, ResultSource,
};
use crate::tournament::SeatResult::{ForfeitLoss, Loss, Win};
use crate::tournament::{GameResult, Points};

/// Ann plays Dan in round 1 of a round robin. Returns their game too.
fn ann_against_dan(mut settings: Value) -> (TestEvent, GameId) {
    settings["format"] = json!("round_robin");
    let mut event = TestEvent::of_players(&["Ann", "Bob", "Cat", "Dan"], settings);
    event.start_next_round();
    let game = event.game("Ann", 1).id;
    (event, game)
}

fn award(event: &TestEvent, winner: &str, game: GameId) -> Remedy {
    let GameResult { first, second } = event.win_for(winner, game);
    Remedy::SetResult { first, second }
}

/// Opens a case about the game, and rules on it at once.
fn order(event: &mut TestEvent, game: GameId, remedy: Remedy) -> DisputeId {
    let case = event.open_case(game);
    event.rule(case, &[remedy]).unwrap();
    case
}

#[test]
fn a_case_marks_its_game_until_it_is_ruled_and_leaves_its_version_alone() {
    let (mut event, game) = ann_against_dan(json!({}));

    let case = event.open_case(game);
    assert!(event.game("Ann", 1).disputed);
    assert!(!event.game("Bob", 1).disputed);

    event.rule(case, &[]).unwrap();
    assert!(!event.game("Ann", 1).disputed);
    assert_eq!(event.game("Ann", 1).version, 1);
}

#[test]
fn a_ruling_becomes_final_when_the_time_for_an_appeal_has_passed() {
    let (mut event, game) = ann_against_dan(json!({"appeal_minutes": 30}));
    let case = event.open_case(game);
    event.rule(case, &[]).unwrap();
    let status = |event: &TestEvent| event.state.case(case).unwrap().status(event.now);

    event.wait_minutes(29);
    assert_eq!(status(&event), DisputeStatus::Ruled);

    event.wait_minutes(1);
    assert_eq!(status(&event), DisputeStatus::Final);
}

#[test]
fn the_time_for_an_appeal_runs_from_the_end_of_the_round_if_that_is_later() {
    let (mut event, game) = ann_against_dan(json!({"appeal_minutes": 30}));
    let round_ends = event.now + TimeDelta::hours(2);
    let times = RoundTimes {
        starts_at: None,
        ends_at: Some(round_ends.and_utc()),
    };
    event.state.set_times(1, &times, event.now).unwrap();

    let case = event.open_case(game);
    event.rule(case, &[]).unwrap();

    let appeal_until = event.state.case(case).unwrap().dispute.appeal_until;
    assert_eq!(appeal_until, Some(round_ends + TimeDelta::minutes(30)));
}

#[test]
fn overturning_a_ruled_result_brings_back_the_entered_one() {
    let (mut event, game) = ann_against_dan(json!({}));
    event.wins("Ann", 1);

    let remedy = award(&event, "Dan", game);
    let case = order(&mut event, game, remedy);
    assert_eq!(event.results("Ann", 1), [Some(Loss)]);

    event.overturn(case).unwrap();
    assert_eq!(event.results("Ann", 1), [Some(Win)]);
    assert_eq!(
        event.game("Ann", 1).result_source,
        Some(ResultSource::Entered)
    );
}

#[test]
fn a_result_that_was_upheld_on_appeal_is_not_for_an_arbiter_to_change() {
    let (mut event, game) = ann_against_dan(json!({}));
    let for_dan = award(&event, "Dan", game);
    let first_case = order(&mut event, game, for_dan);
    event
        .hear_appeal(first_case, Decision::Uphold, LaterPlay::Refuses)
        .unwrap();

    let second_case = event.open_case(game);
    let for_ann = award(&event, "Ann", game);

    assert_eq!(
        refusal(event.rule(second_case, &[for_ann])),
        Code::RuledHigher
    );
}

#[test]
fn a_rewind_is_undone_only_while_nobody_has_played_on() {
    let (mut event, game) = ann_against_dan(json!({}));
    event.play(game, &["h8", "h9", "h10"]);

    let case = order(&mut event, game, Remedy::Rewind { keep: 1 });
    assert_eq!(event.game("Ann", 1).actions, "h8");
    event.overturn(case).unwrap();
    assert_eq!(event.game("Ann", 1).actions, "h8 h9 h10");

    let case = order(&mut event, game, Remedy::Rewind { keep: 1 });
    event.play(game, &["a1"]);
    assert_eq!(refusal(event.overturn(case)), Code::CannotUndo);
}

#[test]
fn a_replay_takes_the_place_of_its_game_until_it_is_overturned() {
    let (mut event, game) = ann_against_dan(json!({}));
    event.wins("Ann", 1);

    let case = order(&mut event, game, Remedy::Replay {});
    let replay = event.game("Ann", 1).id;
    assert_ne!(replay, game);
    assert_eq!(event.results("Ann", 1), [None]);

    event.overturn(case).unwrap();
    assert_eq!(event.game("Ann", 1).id, game);
    assert_eq!(event.results("Ann", 1), [Some(Win)]);
    assert_eq!(
        event.state.game(replay).unwrap().status,
        GameStatus::Annulled
    );
}

#[test]
fn a_replay_that_was_played_lasts_if_the_appeal_accepts_that() {
    let (mut event, game) = ann_against_dan(json!({}));
    let case = order(&mut event, game, Remedy::Replay {});
    event.wins("Dan", 1);

    event
        .hear_appeal(case, Decision::Overturn, LaterPlay::IsAccepted)
        .unwrap();

    assert_eq!(event.results("Dan", 1), [Some(Win)]);
    let overturned = &event.state.case(case).unwrap().rulings[0];
    assert!(overturned.overturned);
    assert!(overturned.remedies[0].lasting);
}

#[test]
fn a_second_warning_loses_the_game_until_the_first_is_overturned() {
    let (mut event, game) = ann_against_dan(json!({"second_warning_loses": true}));
    let warning = Remedy::Warning {
        entry_id: event.entry("Dan"),
    };

    let first_case = order(&mut event, game, warning);
    assert_eq!(event.results("Dan", 1), [None]);

    order(&mut event, game, warning);
    assert_eq!(event.results("Dan", 1), [Some(Loss)]);

    event.overturn(first_case).unwrap();
    assert_eq!(event.results("Dan", 1), [None]);
}

#[test]
fn a_deduction_counts_until_it_is_overturned() {
    let (mut event, game) = ann_against_dan(json!({}));
    event.wins("Ann", 1);
    let deduction = Remedy::DeductPoints {
        entry_id: event.entry("Ann"),
        points: Points::from_hundredths(25),
    };

    let case = order(&mut event, game, deduction);
    assert_eq!(event.points("Ann"), 0.75);

    event.overturn(case).unwrap();
    assert_eq!(event.points("Ann"), 1.0);
}

#[test]
fn disqualification_loses_the_disputed_game_and_forfeits_those_not_begun() {
    let (mut event, game) = ann_against_dan(json!({}));
    event.start_next_round();
    let ann = event.entry("Ann");

    let case = order(&mut event, game, Remedy::Disqualify { entry_id: ann });
    assert_eq!(event.results("Ann", 1), [Some(Loss)]);
    assert_eq!(event.results("Ann", 2), [Some(ForfeitLoss)]);
    assert!(event.state.roster.has_withdrawn(ann));

    event.overturn(case).unwrap();
    assert_eq!(event.results("Ann", 1), [None]);
    assert_eq!(event.results("Ann", 2), [None]);
    assert!(!event.state.roster.has_withdrawn(ann));
}

#[test]
fn a_locked_round_refuses_even_a_ruling() {
    let (mut event, game) = ann_against_dan(json!({}));
    event.wins("Ann", 1);
    event.wins("Bob", 1);
    event.state.set_round_lock(1, RoundLock::Locked).unwrap();

    let case = event.open_case(game);
    let for_dan = award(&event, "Dan", game);

    assert_eq!(refusal(event.rule(case, &[for_dan])), Code::RoundLocked);
}

#[test]
fn a_remedy_that_left_its_game_unneeded_can_be_overturned() {
    for remedy in [Remedy::Replay {}, Remedy::Rewind { keep: 2 }] {
        let settings = json!({"format": "match", "games_per_pairing": 3});
        let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
        event.start_next_round();
        let bobs_win = event.game("Ann", 1).id;
        let white_makes_five = ["h8", "a1", "o1", "a2", "o3", "a3", "o5", "a4", "o7", "a5"];
        event.play(bobs_win, &white_makes_five);
        event.wins_game("Ann", 1, 2);
        event.wins_game("Ann", 1, 3);

        let case = order(&mut event, bobs_win, remedy);
        assert_eq!(event.game("Ann", 1).status, GameStatus::NotNeeded);

        event.overturn(case).unwrap();
        assert_eq!(event.results("Ann", 1), [Some(Loss), Some(Win), Some(Win)]);
        assert_eq!(event.points("Bob"), 1.0);
    }
}

#[test]
fn an_overturned_disqualification_takes_its_forfeits_with_it() {
    let settings = json!({"format": "match", "games_per_pairing": 2});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();
    event.wins_game("Bob", 1, 1);
    let second_game = event.table("Bob", 1).games[1].id;
    let entry_id = event.entry("Bob");

    let case = order(&mut event, second_game, Remedy::Disqualify { entry_id });
    assert_eq!(
        event.results("Bob", 1),
        [Some(Win), Some(Loss), Some(ForfeitLoss)]
    );

    event.overturn(case).unwrap();
    event.wins_game("Ann", 1, 2);
    assert_eq!(event.results("Bob", 1), [Some(Win), Some(Loss), None]);
}
