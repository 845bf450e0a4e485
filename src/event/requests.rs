//! What players may ask for themselves, and when a request has been overtaken.

use super::{EventState, SeatedGame};
use crate::model::{Asked, Code, EntryId, GameId, Message, Person, Request, RequestKind, Result};
use crate::rules::Seat;

impl EventState {
    /// The person's seat in a published game, and the entry that they play for there.
    pub(crate) fn place_in_game(&self, person: Person, game: GameId) -> Option<(Seat, EntryId)> {
        let seated = self.seated_game(game).ok()?;
        let seat = seated.seat_of(person)?;
        let member = seated.players[seat].as_ref()?;
        (seated.round_number <= self.last_published()).then_some((seat, member.entry_id))
    }

    /// The entry whose attendance the person decides. Of a team's players, only its captain does.
    pub(crate) fn entry_led_by(&self, person: Person) -> Option<EntryId> {
        if self.settings().teams.is_none() {
            return self.roster.entry_of_person(person);
        }
        let mut teams = self.roster.entries().iter();
        Some(teams.find(|team| person.captains(team))?.id)
    }

    /// Whether the entry has yet to check in, and may do that itself.
    pub(crate) fn may_check_itself_in(&self, entry: EntryId) -> bool {
        self.settings().self_service.check_in
            && self.check_in_count().is_some()
            && !self.roster.has_withdrawn(entry)
            && self.roster.find(entry).is_some_and(|own| !own.checked_in)
    }

    /// Refuses what the event does not leave to its players, and what could not be granted.
    pub(crate) fn require_askable(&self, entry: EntryId, asked: &Asked) -> Result<()> {
        if !self.settings().self_service.allows(asked.kind()) {
            return Err(Code::NotSelfService.into());
        }
        self.require_not_overtaken(entry, asked)
    }

    /// The same for a result or a scoresheet, whatever it would say.
    pub(crate) fn may_ask_about_game(
        &self,
        entry: EntryId,
        game: GameId,
        kind: RequestKind,
    ) -> bool {
        let obstacle = match kind {
            RequestKind::Result => self.obstacle_to_result(entry, game),
            RequestKind::Scoresheet => self.obstacle_to_scoresheet(entry, game),
            RequestKind::Bye | RequestKind::Withdrawal => return false,
        };
        obstacle.is_none() && self.settings().self_service.allows(kind)
    }

    pub(crate) fn require_not_overtaken(&self, entry: EntryId, asked: &Asked) -> Result<()> {
        match self.obstacle(entry, asked) {
            Some(why) => Err(Code::RequestOvertaken.saying(Message::term("overtaken", why))),
            None => Ok(()),
        }
    }

    /// A request that can no longer be granted is not shown. It is back if its obstacle is corrected.
    pub(crate) fn is_overtaken(&self, request: &Request) -> bool {
        self.obstacle(request.entry_id, &request.asked).is_some()
    }

    fn obstacle(&self, entry: EntryId, asked: &Asked) -> Option<&'static str> {
        let has_left = !self.roster.contains(entry) || self.roster.has_withdrawn(entry);
        match *asked {
            Asked::Bye { .. } | Asked::Withdrawal if self.event.is_finished() => Some("finished"),
            Asked::Bye { .. } | Asked::Withdrawal if has_left => Some("withdrawn"),
            Asked::Withdrawal => None,
            Asked::Bye { round } => self.obstacle_to_bye(entry, round),
            Asked::Result { game_id, .. } => self.obstacle_to_result(entry, game_id),
            Asked::Scoresheet { game_id, .. } => self.obstacle_to_scoresheet(entry, game_id),
        }
    }

    /// A draft is no obstacle, since players must not learn of it and the staff can still change it.
    fn obstacle_to_bye(&self, entry: EntryId, round: i32) -> Option<&'static str> {
        let is_to_come = (self.last_published() + 1..=self.total_rounds()).contains(&round);
        if self.format_rules().has_fixed_field || !is_to_come {
            return Some("round");
        }
        self.has_requested_bye(entry, round).then_some("bye")
    }

    fn obstacle_to_result(&self, entry: EntryId, game: GameId) -> Option<&'static str> {
        let Some(seated) = self.own_writable_game(entry, game) else {
            return Some("game");
        };
        let is_open = seated.require_open_result(&self.event).is_ok();
        (seated.game.result().is_some() || !is_open).then_some("result")
    }

    fn obstacle_to_scoresheet(&self, entry: EntryId, game: GameId) -> Option<&'static str> {
        let Some(seated) = self.own_writable_game(entry, game) else {
            return Some("game");
        };
        (!seated.game.awaits_scoresheet()).then_some("record")
    }

    fn own_writable_game(&self, entry: EntryId, game: GameId) -> Option<SeatedGame> {
        let seated = self.seated_game(game).ok()?;
        let is_theirs = {
            let mut players = seated.players.as_ref().into_iter().flatten();
            players.any(|player| player.entry_id == entry)
        };
        (is_theirs && seated.is_writable()).then_some(seated)
    }
}
