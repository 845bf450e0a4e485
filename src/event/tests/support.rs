//! An event whose entries go by name, and whose time moves only when a test says so.

use chrono::{NaiveDateTime, TimeDelta};
use serde_json::{Value, json};

use crate::event::{
    Claim, EventState, GivenResult, Hall, Judgement, LaterPlay, NewEntry, OpenGames, PairingMethod,
    Recorder, Register, Rematches, SeatedGame, Table, Team,
};
use crate::model::{
    Code, Decision, DisputeId, EntryId, Event, EventRows, Game, GameId, Level, Player, PlayerId,
    Remedy, Result, Settings, Signature, Statement,
};
use crate::tournament::{GameResult, SeatResult};

#[derive(Clone)]
pub(crate) struct TestEvent {
    pub state: EventState,
    pub now: NaiveDateTime,
}

impl TestEvent {
    fn new(settings: &Value) -> Self {
        let mut fields = json!({"name": "Test Cup", "opening_rule": "free"});
        for (name, value) in settings.as_object().unwrap() {
            fields[name] = value.clone();
        }
        let mut settings: Settings = serde_json::from_value(fields).unwrap();
        settings.check().unwrap();
        let event = Event::new("uid".to_owned(), settings);
        Self {
            state: EventState::new(event, EventRows::default()),
            now: "2027-03-27T09:00:00".parse().unwrap(),
        }
    }

    /// The players are seeded in the order given.
    pub(crate) fn of_players(names: &[&str], settings: Value) -> Self {
        let mut event = Self::new(&settings);
        let mut register = Register::default();
        let newcomers: Vec<NewEntry> = names
            .iter()
            .map(|name| NewEntry::of_player(add_player(&mut register, name), None))
            .collect();
        event.state.admit(newcomers, &register).unwrap();
        event
    }

    /// Each team has three players, called by its name and their place: `Red1`, `Red2` and `Red3`.
    pub(super) fn of_teams(names: &[&str], settings: Value) -> Self {
        let mut event = Self::new(&settings);
        let mut register = Register::default();
        let mut newcomers = Vec::new();
        for name in names {
            let player_ids = (1..=3)
                .map(|place| add_player(&mut register, &format!("{name}{place}")))
                .collect();
            let team = Team {
                name: (*name).to_owned(),
                player_ids,
                captain_id: None,
            };
            newcomers.push(NewEntry {
                team: Some(team),
                ..NewEntry::default()
            });
        }
        event.state.admit(newcomers, &register).unwrap();
        event
    }

    pub(super) fn settle(&mut self) -> Vec<GivenResult> {
        self.state.settle(&Hall::default()).unwrap()
    }

    pub(super) fn wait_minutes(&mut self, minutes: i64) {
        self.now += TimeDelta::minutes(minutes);
    }

    pub(crate) fn entry(&self, name: &str) -> EntryId {
        let roster = &self.state.roster;
        roster
            .ids()
            .into_iter()
            .find(|id| roster.name(*id) == name)
            .unwrap()
    }

    pub(super) fn player(&self, name: &str) -> PlayerId {
        let mut members = self.state.roster.all_members();
        members
            .find(|member| member.name() == name)
            .unwrap()
            .player_id
    }

    pub(super) fn pair_next_round(&mut self) {
        let number = self.state.last_paired() + 1;
        let method = PairingMethod::BySystem(Rematches::Forbidden);
        let seating = self.state.plan_round(number, method).unwrap();
        self.state
            .add_draft(number, seating, &Hall::default())
            .unwrap();
    }

    /// Returns the forfeits of those who had left.
    pub(super) fn publish(&mut self) -> Vec<GivenResult> {
        let number = self.state.last_published() + 1;
        let before = self.state.clone();
        self.state.publish(number, self.now).unwrap();
        let forfeits = self.settle();
        self.state.follow_with_clocks(&before, self.now);
        forfeits
    }

    pub(crate) fn start_next_round(&mut self) -> Vec<GivenResult> {
        self.pair_next_round();
        self.publish()
    }

    pub(super) fn table(&self, name: &str, round: i32) -> &Table {
        self.state
            .round(round)
            .unwrap()
            .table_of(self.entry(name))
            .unwrap()
    }

    /// The first game at that entry's table.
    pub(crate) fn game(&self, name: &str, round: i32) -> &Game {
        &self.table(name, round).games[0]
    }

    /// What that entry got from each game at its table.
    pub(super) fn results(&self, name: &str, round: i32) -> Vec<Option<SeatResult>> {
        let table = self.table(name, round);
        let own = |game: &Game| Some(game.result()?.of(table.seat_in(game, self.entry(name))));
        table.games.iter().map(own).collect()
    }

    /// Who meets whom, such as `Ann-Dan`, by table.
    pub(super) fn pairings(&self, round: i32) -> Vec<String> {
        let names = |table: &Table| {
            let names = table.pairing.entries().map(|id| self.state.roster.name(id));
            names.collect::<Vec<_>>().join("-")
        };
        self.state
            .round(round)
            .unwrap()
            .tables
            .iter()
            .map(names)
            .collect()
    }

    /// The result by which that entry wins a game of its table.
    pub(super) fn win_for(&self, name: &str, game: GameId) -> GameResult {
        let game = self.state.game(game).unwrap();
        let (_, table) = self.state.table(game.pairing_id).unwrap();
        GameResult::won_by(Some(table.seat_in(game, self.entry(name))))
    }

    /// Enters or corrects the first game at the winner's table.
    pub(super) fn wins(&mut self, name: &str, round: i32) {
        self.wins_game(name, round, 1);
    }

    /// `number` counts the games at the winner's table from 1.
    pub(super) fn wins_game(&mut self, name: &str, round: i32, number: usize) {
        let game = self.table(name, round).games[number - 1].id;
        let result = self.win_for(name, game);
        self.enter(game, result.first, result.second).unwrap();
    }

    /// Enters or corrects a result, by the game's seats.
    pub(super) fn enter(
        &mut self,
        game: GameId,
        first: SeatResult,
        second: SeatResult,
    ) -> Result<()> {
        self.change_game(game, |seated, event| {
            seated.require_open_result(event)?;
            seated.enter_result(first, second)
        })
    }

    pub(super) fn clear(&mut self, game: GameId) -> Result<()> {
        self.change_game(game, |seated, event| {
            seated.require_open_result(event)?;
            seated.clear_result();
            Ok(())
        })
    }

    pub(crate) fn play(&mut self, game: GameId, actions: &[&str]) {
        let actions: Vec<String> = actions.iter().map(|action| (*action).to_owned()).collect();
        self.change_game(game, |seated, event| {
            seated
                .add_actions(&actions, Recorder::Staff, event)
                .map(drop)
        })
        .unwrap();
    }

    pub(super) fn change_game(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut SeatedGame, &Event) -> Result<()>,
    ) -> Result<()> {
        let mut seated = self.state.seated_game(id)?;
        let before = seated.game.clone();
        seated.require_writable(before.version)?;
        change(&mut seated, &self.state.event)?;
        seated.conclude_change(&before, &self.state.event, self.now);
        self.state.put_game(&seated)?;
        self.state.settle(&Hall::default()).map(drop)
    }

    pub(super) fn withdraw(&mut self, name: &str, open_games: Option<OpenGames>) -> Result<()> {
        self.state.withdraw(self.entry(name), open_games)?;
        self.settle();
        Ok(())
    }

    /// Names, best first.
    pub(super) fn ranking(&self) -> Vec<String> {
        let roster = &self.state.roster;
        let rows = self.state.placings().rows;
        rows.iter()
            .map(|row| roster.name(roster.id_at(row.entrant)))
            .collect()
    }

    pub(super) fn points(&self, name: &str) -> f64 {
        let place = self.state.roster.place(self.entry(name)).unwrap();
        self.state
            .placings()
            .placing_of(place)
            .unwrap()
            .points
            .into()
    }

    pub(super) fn signature(&self) -> Signature {
        Signature {
            entry_id: None,
            user_id: None,
            name: "arbiter".to_owned(),
            at: self.now.and_utc(),
        }
    }

    pub(super) fn open_case(&mut self, game: GameId) -> DisputeId {
        let claim = Claim {
            summary: "A claim".to_owned(),
            pairing_id: None,
            game_id: Some(game),
            action: None,
            position: None,
            others: Vec::new(),
        };
        let case = self.state.open_case(claim, self.signature()).unwrap();
        self.settle();
        case
    }

    /// An arbiter's ruling.
    pub(super) fn rule(&mut self, case: DisputeId, remedies: &[Remedy]) -> Result<()> {
        let judgement = Judgement {
            remedies: remedies.to_vec(),
            ..self.judgement(Level::Arbiter)
        };
        self.pass(case, judgement)
    }

    /// An appeal that the chief arbiter decides.
    pub(super) fn hear_appeal(
        &mut self,
        case: DisputeId,
        decision: Decision,
        later_play: LaterPlay,
    ) -> Result<()> {
        let grounds = Statement {
            by: self.signature(),
            text: "It was not so".to_owned(),
        };
        self.state.revise_case(case)?.appeal(grounds);
        self.settle();
        let judgement = Judgement {
            decision: Some(decision),
            later_play,
            ..self.judgement(Level::ChiefArbiter)
        };
        self.pass(case, judgement)
    }

    pub(super) fn overturn(&mut self, case: DisputeId) -> Result<()> {
        self.hear_appeal(case, Decision::Overturn, LaterPlay::Refuses)
    }

    fn judgement(&self, level: Level) -> Judgement {
        Judgement {
            level,
            given: self.signature(),
            decision: None,
            later_play: LaterPlay::Refuses,
            reason: "So it was".to_owned(),
            articles: Vec::new(),
            remedies: Vec::new(),
            votes: Vec::new(),
        }
    }

    /// As in the service, a judgement that is refused leaves nothing behind.
    fn pass(&mut self, case: DisputeId, judgement: Judgement) -> Result<()> {
        let mut state = self.state.clone();
        state.rule(case, judgement, self.now)?;
        state.settle(&Hall::default())?;
        self.state = state;
        Ok(())
    }
}

/// Each is rated below those before.
fn add_player(register: &mut Register, name: &str) -> PlayerId {
    let earlier = register.players.len() as i32;
    let id = PlayerId(i64::from(earlier) + 1);
    let player = Player {
        id,
        family_name: name.to_owned(),
        rating: Some(2500 - 10 * earlier),
        ..Player::default()
    };
    register.players.insert(id, player);
    id
}

pub(super) fn refusal<T: std::fmt::Debug>(result: Result<T>) -> Code {
    result.unwrap_err().code()
}
