//! What can happen in a day. Any step may be refused, and one with nothing to work on does nothing.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Day;
use super::invariants::{has_outdated_match, standings};
use crate::event::{
    Hall, LaterPlay, LineupAuthor, OpenGames, PairingMethod, Recorder, Rematches, RoundLock,
};
use crate::model::{Decision, DisputeStatus, EntryId, Game, PlayerId, Remedy, Result};
use crate::tournament::SeatResult::{self, Draw, ForfeitLoss, ForfeitWin, Loss, Win};
use crate::tournament::{ByeKind, Points};

type Step = fn(&mut Day) -> Result<()>;

/// With how often each is taken.
const STEPS: [(Step, u32); 15] = [
    (Day::start_a_round, 12),
    (Day::unpair, 1),
    (Day::enter_a_result, 8),
    (Day::enter_all_results, 8),
    (Day::correct, 5),
    (Day::record, 4),
    (Day::withdraw, 4),
    (Day::come_back, 3),
    (Day::ask_for_a_bye, 2),
    (Day::hand_in_a_lineup, 3),
    (Day::lock_or_unlock, 1),
    (Day::rule, 4),
    (Day::overturn_an_old_ruling, 3),
    (Day::correct_and_undo, 10),
    (Day::rule_and_overturn, 10),
];

const RESULTS: [((SeatResult, SeatResult), u32); 8] = [
    ((Win, Loss), 5),
    ((Loss, Win), 5),
    ((Draw, Draw), 3),
    ((ForfeitWin, ForfeitLoss), 1),
    ((ForfeitLoss, ForfeitWin), 1),
    ((ForfeitLoss, ForfeitLoss), 1),
    ((Loss, Loss), 1),
    ((Draw, Loss), 1),
];

/// Black makes five, White makes five, and a game that goes on.
const RECORDS: [&str; 3] = [
    "h8 a1 i8 a3 j8 a5 k8 a7 l8",
    "h8 a1 o1 a2 o3 a3 o5 a4 o7 a5",
    "h8 h9 j10",
];

/// Choosing at random.
impl Day {
    pub(super) fn take_a_step(&mut self) -> Result<()> {
        let (step, _) = STEPS
            .choose_weighted(&mut self.random, |(_, weight)| *weight)
            .unwrap();
        step(self)?;
        self.event.state.settle(&Hall::default()).map(drop)
    }

    fn any_result(&mut self) -> (SeatResult, SeatResult) {
        RESULTS
            .choose_weighted(&mut self.random, |(_, weight)| *weight)
            .unwrap()
            .0
    }

    fn any_entry(&mut self) -> EntryId {
        *self
            .event
            .state
            .roster
            .ids()
            .choose(&mut self.random)
            .unwrap()
    }

    /// One that counts, in a round that is published and not locked.
    fn any_game(&mut self, is_wanted: fn(&Game) -> bool) -> Option<Game> {
        let rounds = self
            .event
            .state
            .published()
            .iter()
            .filter(|paired| !paired.round.locked);
        let games: Vec<&Game> = rounds
            .flat_map(|paired| paired.active_games())
            .filter(|game| is_wanted(game))
            .collect();
        games.choose(&mut self.random).copied().cloned()
    }

    fn any_remedies(&mut self, game: &Game) -> Vec<Remedy> {
        let (first, second) = self.any_result();
        let (_, table) = self.event.state.table(game.pairing_id).unwrap();
        let parties: Vec<EntryId> = table.pairing.entries().collect();
        let entry_id = *parties.choose(&mut self.random).unwrap();

        let for_the_game = [
            Remedy::SetResult { first, second },
            Remedy::Replay {},
            Remedy::Rewind { keep: 2 },
        ];
        let for_the_player = [
            Remedy::Warning { entry_id },
            Remedy::DeductPoints {
                entry_id,
                points: Points::from_hundredths(50),
            },
            Remedy::Disqualify { entry_id },
        ];
        let mut remedies = Vec::new();
        for choices in [for_the_game, for_the_player] {
            if self.random.random_bool(0.7) {
                remedies.extend(choices.choose(&mut self.random));
            }
        }
        remedies
    }

    fn name(&self, entry: EntryId) -> String {
        self.event.state.roster.name(entry)
    }

    fn describe(&self, game: &Game) -> String {
        let (paired, table) = self.event.state.table(game.pairing_id).unwrap();
        let names = table
            .entries_in(game)
            .map(|entry| entry.map(|entry| self.name(entry)).unwrap_or_default());
        format!(
            "round {}, {}-{}, board {}, game {}",
            paired.number(),
            names.first,
            names.second,
            game.board,
            game.sequence
        )
    }

    fn enter(&mut self, game: &Game, (first, second): (SeatResult, SeatResult)) -> Result<()> {
        self.story
            .push(format!("{}: {first} {second}", self.describe(game)));
        self.event.enter(game.id, first, second)
    }
}

/// Changes that stay.
impl Day {
    fn start_a_round(&mut self) -> Result<()> {
        let state = &mut self.event.state;
        let number = state.last_paired() + 1;
        self.story.push(format!("start round {number}"));
        if self.random.random_bool(0.9) {
            state.require_results(state.published())?;
        }

        let before = standings(state);
        let seating = state.plan_round(number, PairingMethod::BySystem(Rematches::AsLastResort))?;
        state.add_draft(number, seating, &Hall::default())?;
        state.publish(number, self.event.now)?;
        state.settle(&Hall::default())?;

        let paired = state.round(number)?;
        let has_results = paired.active_games().any(|game| game.result().is_some());
        let byes = state.byes_in(paired);
        let has_paid_byes = byes
            .iter()
            .any(|(_, kind)| state.bye_points(*kind) != Points::ZERO);
        if paired.open_games() > 0 && !has_results && !has_paid_byes {
            assert_eq!(standings(state), before, "open games changed the standings");
        }
        Ok(())
    }

    fn unpair(&mut self) -> Result<()> {
        self.story.push("unpair the last round".to_owned());
        let state = &mut self.event.state;
        state.games_lost_by_unpairing(state.round(state.last_paired())?)?;
        state.unpair_last_round()
    }

    fn enter_a_result(&mut self) -> Result<()> {
        let Some(game) = self.any_game(is_open) else {
            return Ok(());
        };
        let result = self.any_result();
        self.enter(&game, result)
    }

    fn enter_all_results(&mut self) -> Result<()> {
        while let Some(game) = self.any_game(is_open) {
            let result = self.any_result();
            self.enter(&game, result)?;
        }
        Ok(())
    }

    fn correct(&mut self) -> Result<()> {
        let Some(game) = self.any_game(|game| game.result().is_some()) else {
            return Ok(());
        };
        if self.random.random_bool(0.3) {
            self.story.push(format!("{}: clear", self.describe(&game)));
            return self.event.clear(game.id);
        }
        let result = self.any_result();
        self.enter(&game, result)
    }

    fn record(&mut self) -> Result<()> {
        let Some(game) = self.any_game(|game| !game.has_record()) else {
            return Ok(());
        };
        let record = RECORDS.choose(&mut self.random).unwrap();
        self.story
            .push(format!("{}: {record}", self.describe(&game)));
        let actions: Vec<String> = record.split(' ').map(str::to_owned).collect();
        self.event.change_game(game.id, |seated, event| {
            seated
                .add_actions(&actions, Recorder::Staff, event)
                .map(drop)
        })
    }

    fn withdraw(&mut self) -> Result<()> {
        let entry = self.any_entry();
        let choices = [
            ("forfeit", OpenGames::Forfeit),
            ("loss", OpenGames::Loss),
            ("keep", OpenGames::Keep),
        ];
        let (word, open_games) = choices.choose(&mut self.random).unwrap();
        self.story
            .push(format!("{} withdraws: {word}", self.name(entry)));
        self.event
            .state
            .withdraw(entry, Some(*open_games))
            .map(drop)
    }

    fn come_back(&mut self) -> Result<()> {
        let entry = self.any_entry();
        self.story.push(format!("{} comes back", self.name(entry)));
        self.event.state.come_back(entry)
    }

    fn ask_for_a_bye(&mut self) -> Result<()> {
        let entry = self.any_entry();
        let kind = *[ByeKind::Zero, ByeKind::Half, ByeKind::Full]
            .choose(&mut self.random)
            .unwrap();
        self.story
            .push(format!("{} asks for a {kind} bye", self.name(entry)));
        let next = self.event.state.last_paired() + 1;
        self.event.state.request_bye(entry, next, kind)
    }

    fn hand_in_a_lineup(&mut self) -> Result<()> {
        let team = self.any_entry();
        let round = self.event.state.last_paired() + self.random.random_range(0..=1);
        let squad = self
            .event
            .state
            .roster
            .squad(team)
            .map(|member| member.player_id);
        let players: Vec<PlayerId> = squad.filter(|_| self.random.random_bool(0.6)).collect();
        self.story.push(format!(
            "{} lines up {players:?} in round {round}",
            self.name(team)
        ));
        self.event.state.hand_in_lineup(
            team,
            round,
            &players,
            LineupAuthor::Arbiter,
            self.event.now,
        )
    }

    fn lock_or_unlock(&mut self) -> Result<()> {
        let Some(paired) = self.event.state.published().choose(&mut self.random) else {
            return Ok(());
        };
        let lock = if paired.round.locked {
            RoundLock::Unlocked
        } else {
            RoundLock::Locked
        };
        self.story.push(format!(
            "round {} is locked: {}",
            paired.number(),
            !paired.round.locked
        ));
        self.event.state.set_round_lock(paired.number(), lock)
    }

    fn rule(&mut self) -> Result<()> {
        let Some(game) = self.any_game(|_| true) else {
            return Ok(());
        };
        let remedies = self.any_remedies(&game);
        self.story
            .push(format!("{}: rule {remedies:?}", self.describe(&game)));
        let case = self.event.open_case(game.id);
        self.event.rule(case, &remedies)
    }

    fn overturn_an_old_ruling(&mut self) -> Result<()> {
        let Some(case) = self.event.state.cases.choose(&mut self.random) else {
            return Ok(());
        };
        if case.dispute.status != DisputeStatus::Ruled || case.rulings.len() > 1 {
            return Ok(());
        }
        self.story
            .push(format!("overturn {:?}", case.rulings[0].remedies));
        self.event
            .hear_appeal(case.dispute.id, Decision::Overturn, LaterPlay::IsAccepted)
    }
}

/// Changes that are undone at once. They wait while a match is outdated, since that is seated anew as
/// soon as it can be, and no undoing outdates it again.
impl Day {
    fn correct_and_undo(&mut self) -> Result<()> {
        if has_outdated_match(&self.event.state) {
            return Ok(());
        }
        // Entering an automatic forfeit again would not undo its correction, but make it an arbiter's.
        let Some(game) = self.any_game(|game| !game.is_forfeited_by_leaving()) else {
            return Ok(());
        };
        let before = standings(&self.event.state);
        let wrong = self.any_result();
        self.enter(&game, wrong)?;

        self.story.push("undo that".to_owned());
        let undone = match game.result() {
            Some(right) => self.event.enter(game.id, right.first, right.second),
            None => self.event.clear(game.id),
        };
        undone.unwrap();
        assert_eq!(
            standings(&self.event.state),
            before,
            "an undone correction left a trace"
        );
        Ok(())
    }

    fn rule_and_overturn(&mut self) -> Result<()> {
        if has_outdated_match(&self.event.state) {
            return Ok(());
        }
        let before = standings(&self.event.state);
        let earlier_cases = self.event.state.cases.len();
        self.rule()?;
        let Some(case) = self.event.state.cases.get(earlier_cases) else {
            return Ok(());
        };

        self.story.push("overturn that".to_owned());
        self.event.overturn(case.dispute.id).unwrap();
        assert_eq!(
            standings(&self.event.state),
            before,
            "an overturned ruling left a trace"
        );
        Ok(())
    }
}

fn is_open(game: &Game) -> bool {
    game.result().is_none()
}
