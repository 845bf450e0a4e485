//! Random games on the clock, under every opening rule and time control, against a stopwatch that
//! knows only who was to act.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::support::{TestEvent, refusal};
use crate::event::{ClockSwitch, Recorder, Replay, TimeOut};
use crate::model::{BySeat, Clock, Code, GameId, unix_ms};
use crate::rules::{self, Action, ActionKind, Point, Seat};
use crate::tournament::GameResult;

const RULES: [&str; 10] = [
    "free",
    "rif",
    "swap",
    "yamaguchi",
    "soosorv-8",
    "tarannikov",
    "taraguchi-10",
    "sakata",
    "super-sakata",
    "rejection:rif,soosorv,taraguchi",
];
const GAMES_OF_EACH_KIND: u64 = 8;
const ACTIONS_A_GAME: usize = 24;

fn fischer() -> Value {
    json!({"kind": "fischer", "main_seconds": 600, "increment_seconds": 7})
}

fn a_period_for_each_quota() -> Value {
    json!({"kind": "periods", "main_seconds": 600, "main_moves": 4, "period_seconds": 90, "period_moves": 3})
}

fn correspondence() -> Value {
    json!({"kind": "correspondence", "main_seconds": 600, "move_seconds": 200})
}

/// With main times so short that the games reach their periods.
fn all_controls() -> [Value; 5] {
    [
        fischer(),
        a_period_for_each_quota(),
        correspondence(),
        json!({"kind": "periods", "main_seconds": 10, "period_seconds": 150, "period_moves": 3}),
        json!({"kind": "byo_yomi", "main_seconds": 10, "period_seconds": 30, "periods": 5}),
    ]
}

struct Board {
    event: TestEvent,
    id: GameId,
    random: StdRng,
    /// The stopwatch.
    thought_ms: BySeat<i64>,
    turns_ended: BySeat<i64>,
}

fn boards(control: &Value) -> impl Iterator<Item = Board> {
    let seeds = |rule| (0..GAMES_OF_EACH_KIND).map(move |seed| (rule, seed));
    RULES.into_iter().flat_map(seeds).map(move |(rule, seed)| {
        let settings = json!({"format": "round_robin", "opening_rule": rule, "clocks": "server", "time_control": control});
        let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
        event.start_next_round();
        Board {
            id: event.game("Ann", 1).id,
            event,
            random: StdRng::seed_from_u64(seed),
            thought_ms: BySeat::default(),
            turns_ended: BySeat::default(),
        }
    })
}

impl Board {
    fn game(&self) -> rules::Game {
        let state = &self.event.state;
        Replay::of(state.game(self.id).unwrap(), state.settings()).game
    }

    fn to_act(&self) -> Option<Seat> {
        Some(self.game().next()?.seat)
    }

    fn clock(&self) -> &Clock {
        self.event
            .state
            .game(self.id)
            .unwrap()
            .clock
            .as_ref()
            .unwrap()
    }

    fn left_ms(&self) -> BySeat<i64> {
        BySeat::from_fn(|seat| self.clock().left_ms(seat, unix_ms(self.event.now)))
    }

    fn wait_ms(&mut self, ms: i64) {
        self.event.now += TimeDelta::milliseconds(ms);
    }

    fn think(&mut self) {
        let (seat, ms) = (self.to_act().unwrap(), self.random.random_range(1..9000));
        self.thought_ms[seat] += ms;
        self.wait_ms(ms);
    }

    fn switch_clock(&mut self, switch: ClockSwitch) {
        let switched = self
            .event
            .change_game(self.id, |seated, _| seated.switch_clock(switch));
        switched.unwrap();
    }

    /// Any that the engine takes without a `stay` before it, which would be another seat's.
    fn random_action(&mut self) -> Action {
        let game = self.game();
        let next = game.next().unwrap();
        let is_free = |point: &Point| {
            game.board().get(*point).is_none() && next.zone.is_none_or(|zone| zone.contains(*point))
        };
        let free: Vec<Point> = Point::all().filter(is_free).collect();
        let count = next.count.map_or(0, |range| *range.start());
        let random = &mut self.random;
        loop {
            let action = match next.expects.choose(random).unwrap() {
                ActionKind::Stone | ActionKind::Pass => {
                    Action::Stone(*free.choose(random).unwrap())
                }
                ActionKind::Declare => Action::Declare(count.into()),
                ActionKind::Offer => {
                    Action::Offer(free.sample(random, count.into()).copied().collect())
                }
                ActionKind::Pick => Action::Pick(*game.offers().choose(random).unwrap()),
                ActionKind::Strike => Action::Strike(game.rules_left().next().unwrap()),
                word => word.to_string().parse().unwrap(),
            };
            let mut tried = game.clone();
            if tried.play(action.clone()).is_ok()
                && tried.actions().len() == game.actions().len() + 1
            {
                return action;
            }
        }
    }

    fn act(&mut self) -> Action {
        let (seat, action) = (self.to_act().unwrap(), self.random_action());
        self.event.play(self.id, &[&action.to_string()]);
        if self.to_act() == Some(!seat) {
            self.turns_ended[seat] += 1;
        }
        action
    }

    fn goes_on(&self) -> bool {
        self.to_act().is_some() && self.game().actions().len() < ACTIONS_A_GAME
    }
}

#[test]
fn time_is_neither_made_nor_lost() {
    type Earned = fn(i64) -> i64;
    let seconds_earned_by_turns: [(Value, Earned); 3] = [
        (fischer(), |turns| 7 * turns),
        (a_period_for_each_quota(), |turns| {
            90 * ((turns - 1).max(0) / 3)
        }),
        (correspondence(), |_| 0),
    ];
    for (control, earned) in seconds_earned_by_turns {
        for mut board in boards(&control) {
            while board.goes_on() {
                board.think();
                if board.random.random_bool(0.2) {
                    board.switch_clock(ClockSwitch::Pause);
                    board.wait_ms(5_000_000);
                    board.switch_clock(ClockSwitch::Resume);
                    board.think();
                }
                board.act();

                let expected = BySeat::from_fn(|seat| {
                    1000 * (600 + earned(board.turns_ended[seat])) - board.thought_ms[seat]
                });
                assert_eq!(
                    board.left_ms(),
                    expected,
                    "{control} {:?}",
                    board.game().actions()
                );
            }
        }
    }
}

#[test]
fn a_swap_never_moves_a_clock_to_the_other_person() {
    let mut rules_with_a_swap = BTreeSet::new();
    for control in all_controls() {
        for mut board in boards(&control) {
            while board.goes_on() {
                let (actor, at_first) = (board.to_act().unwrap(), board.left_ms());
                board.think();
                let after_thinking = board.left_ms();
                if board.act() == Action::Swap {
                    rules_with_a_swap
                        .insert(board.event.state.settings().opening_rule.0.to_string());
                }

                assert!(after_thinking[actor] < at_first[actor]);
                assert_eq!(board.left_ms()[!actor], at_first[!actor]);
                if board.to_act() == Some(actor) {
                    assert_eq!(board.left_ms(), after_thinking, "the turn has not ended");
                }
            }
        }
    }
    assert_eq!(rules_with_a_swap.len(), RULES.len() - 1, "all but `free`");
}

#[test]
fn a_take_back_restores_both_clocks() {
    for control in all_controls() {
        for mut board in boards(&control) {
            let reading = |board: &Board| {
                let until_deadline =
                    board.clock().deadline_ms().unwrap() - unix_ms(board.event.now);
                (board.left_ms(), until_deadline)
            };
            let mut readings = Vec::new();
            while board.goes_on() {
                readings.push(reading(&board));
                board.think();
                board.act();
            }

            board.wait_ms(1234);
            let kept = board.random.random_range(0..readings.len());
            let taken_back = board
                .event
                .change_game(board.id, |seated, event| seated.take_back(kept, event));
            taken_back.unwrap();
            assert_eq!(reading(&board), readings[kept], "{control}");
        }
    }
}

#[test]
fn the_flag_of_whoever_is_to_act_falls_at_the_deadline_and_not_before() {
    for control in all_controls() {
        for mut board in boards(&control) {
            while board.turns_ended.first == 0
                || board.turns_ended.second == 0
                || board.random.random_bool(0.7)
            {
                board.think();
                board.act();
            }
            let loser = board.to_act().unwrap();
            board.wait_ms(board.clock().deadline_ms().unwrap() - unix_ms(board.event.now) - 1);
            let event = board.event.state.event.clone();
            let mut seated = board.event.state.seated_game(board.id).unwrap();

            let player = Recorder::Player(loser);
            seated
                .require_time_to_act(player, &event, board.event.now)
                .unwrap();
            assert!(seated.time_out(&event, board.event.now).is_err());

            board.wait_ms(1);
            let late = seated.require_time_to_act(player, &event, board.event.now);
            assert_eq!(refusal(late), Code::TimeIsUp);
            let time_out = seated.time_out(&event, board.event.now).unwrap();
            assert!(matches!(time_out, TimeOut::Flag(_)));
            assert_eq!(seated.game.result(), Some(GameResult::won_by(Some(!loser))));
        }
    }
}
