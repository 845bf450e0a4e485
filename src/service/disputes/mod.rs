//! Case files: a claim, its evidence, a ruling, and appeals.

pub(crate) mod appeals;
pub(crate) mod evidence;
mod hearing;
pub(crate) mod opening;
mod remedies;
pub(crate) mod rulings;
mod undo;
mod view;

use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;

use super::sheet::Roster;
use crate::model::{
    Code, Dispute, DisputeId, DisputeStatus, EntryId, Error, EventId, GameId, LogKind, Message,
    Result, Ruling, User,
};
use crate::service::core::{Access, Context, EventPage, Note, Paging, Power, now};
use crate::store::{self, Conn, disputes, games};

pub(crate) use view::{DisputeSummary, DisputeView, RulingView};

/// A dispute with its rulings, oldest first.
struct Case {
    dispute: Dispute,
    rulings: Vec<Ruling>,
}

impl Case {
    fn all(conn: &mut Conn, event: EventId) -> Result<Vec<Self>> {
        let rulings = store::rulings::of_event(conn, event)?;
        let case = |dispute: Dispute| Self {
            rulings: rulings
                .iter()
                .filter(|ruling| ruling.dispute_id == dispute.id)
                .cloned()
                .collect(),
            dispute,
        };
        Ok(disputes::of_event(conn, event)?
            .into_iter()
            .map(case)
            .collect())
    }

    /// To those who may not see it, a case does not exist.
    fn load(
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
        id: DisputeId,
    ) -> Result<(Self, Roster)> {
        let roster = Roster::load(conn, access.event.id)?;
        let case = Self::all(conn, access.event.id)?
            .into_iter()
            .find(|case| case.dispute.id == id);
        let case = case.filter(|case| case.is_open_to(cx, access, &roster));
        Ok((case.ok_or_else(|| Error::not_found("dispute", id))?, roster))
    }

    fn status(&self) -> DisputeStatus {
        let is_late = self.dispute.appeal_until.is_none_or(|until| until <= now());
        if self.dispute.status == DisputeStatus::Ruled && is_late {
            DisputeStatus::Final
        } else {
            self.dispute.status
        }
    }

    fn require_status(&self, allowed: &[DisputeStatus]) -> Result<()> {
        let state = Message::word("case", self.status());
        if allowed.contains(&self.status()) {
            Ok(())
        } else {
            Err(Code::WrongCaseState.with(|message| message.part("state", state)))
        }
    }

    /// Whether the user plays for or captains one of the entries concerned.
    fn involves(&self, user: &User, roster: &Roster) -> bool {
        let is_captain = |id: &EntryId| {
            roster
                .entry(*id)
                .is_ok_and(|entry| entry.captain_id == Some(user.id))
        };
        self.dispute.parties.iter().any(is_captain)
            || roster
                .entry_of(user.player_id)
                .is_some_and(|entry| self.dispute.parties.contains(&entry))
    }

    fn was_opened_by(&self, cx: &Context<'_>) -> bool {
        cx.reader()
            .is_some_and(|user| self.dispute.opened.user_id == Some(user.id))
    }

    fn is_open_to(&self, cx: &Context<'_>, access: &Access, roster: &Roster) -> bool {
        access.is_official()
            || self.was_opened_by(cx)
            || cx.reader().is_some_and(|user| self.involves(user, roster))
    }

    /// A case is also marked on its games, for pairings and standings to show.
    fn save(&mut self, conn: &mut Conn) -> Result<()> {
        self.dispute.version += 1;
        disputes::update(conn, &self.dispute)?;
        let (event, mut disputed) = (self.dispute.event_id, Vec::new());
        let standing = games::of_event(conn, event)?;
        for case in disputes::of_event(conn, event)?
            .iter()
            .filter(|case| case.is_pending())
        {
            let subject = case
                .game_id
                .map(|id| games::find(conn, id))
                .transpose()?
                .flatten();
            let at_table = standing
                .iter()
                .filter(|game| Some(game.pairing_id) == case.pairing_id);
            // By its place, since a replay takes the place of the game that it annuls.
            let concerned = at_table.filter(|game| {
                subject
                    .as_ref()
                    .is_none_or(|subject| subject.has_place_of(game))
            });
            disputed.extend(concerned.map(|game| game.id));
        }
        Ok(games::mark_disputed(conn, event, &disputed)?)
    }

    fn note(&self, kind: LogKind, mut after: serde_json::Value) -> Note {
        (after["dispute_id"], after["status"]) = (json!(self.dispute.id), json!(self.status()));
        (after["pairing_id"], after["entry_ids"]) =
            (json!(self.dispute.pairing_id), json!(self.dispute.parties));
        let note = self
            .dispute
            .round_number
            .into_iter()
            .fold(Note::new(kind).after(after), Note::round);
        self.dispute.game_id.into_iter().fold(note, Note::game)
    }
}

fn event_of(cx: &Context<'_>, conn: &mut Conn, id: DisputeId) -> Result<EventId> {
    cx.person()?;
    let event = disputes::find(conn, id)?
        .ok_or_else(|| Error::not_found("dispute", id))?
        .event_id;
    cx.access(conn, event, Power::Read)
        .map_err(|error| error.or_not_found("dispute", id))?;
    Ok(event)
}

/// Changes a case that the caller may see, inside a transaction.
fn change<T>(
    cx: &Context<'_>,
    conn: &mut Conn,
    id: DisputeId,
    work: impl FnOnce(&mut Conn, &Access, &mut Case, &Roster) -> Result<(Note, T)>,
) -> Result<T> {
    let event = event_of(cx, conn, id)?;
    cx.change_within(conn, event, Power::Read, |conn, access| {
        let (mut case, roster) = Case::load(cx, conn, access, id)?;
        let done = work(conn, access, &mut case, &roster)?;
        case.save(conn)?;
        Ok(done)
    })
}

/// The same in a transaction of its own, answered with the whole case.
fn change_and_show(
    cx: &Context<'_>,
    id: DisputeId,
    work: impl FnOnce(&mut Conn, &Access, &mut Case, &Roster) -> Result<Note>,
) -> Result<DisputeView> {
    cx.write(|conn| {
        change(cx, conn, id, |conn, access, case, roster| {
            Ok((work(conn, access, case, roster)?, ()))
        })?;
        show(cx, conn, id)
    })
}

fn show(cx: &Context<'_>, conn: &mut Conn, id: DisputeId) -> Result<DisputeView> {
    let event = event_of(cx, conn, id)?;
    let access = cx.access(conn, event, Power::Read)?;
    let (case, roster) = Case::load(cx, conn, &access, id)?;
    case.view(cx, conn, &access, &roster)
}

pub(crate) fn get(cx: &Context<'_>, id: DisputeId) -> Result<DisputeView> {
    cx.read(|conn| show(cx, conn, id))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct DisputeSearch {
    #[param(inline)]
    pub status: Option<DisputeStatus>,
    /// `true` for the queue: the cases that are open or appealed.
    pub pending: Option<bool>,
    #[param(value_type = Option<i64>)]
    pub game_id: Option<GameId>,
}

/// Those that the caller may see, oldest first.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &DisputeSearch,
    paging: &Paging,
) -> Result<EventPage<DisputeSummary>> {
    cx.person()?;
    cx.read(|conn| {
        let (access, roster) = (
            cx.access(conn, event, Power::Read)?,
            Roster::load(conn, event)?,
        );
        let found = Case::all(conn, event)?.into_iter().filter(|case| {
            case.is_open_to(cx, &access, &roster)
                && search.status.is_none_or(|status| status == case.status())
                && search
                    .pending
                    .is_none_or(|pending| pending == case.dispute.is_pending())
                && search
                    .game_id
                    .is_none_or(|game| case.dispute.game_id == Some(game))
        });
        Ok(paging
            .slice(found, |case| case.dispute.id.0)?
            .map(|case| case.summary(&roster))
            .at(access.event.revision))
    })
}

/// The cases that await a decision.
pub(super) fn pending(conn: &mut Conn, event: EventId) -> Result<Vec<DisputeId>> {
    Ok(disputes::of_event(conn, event)?
        .iter()
        .filter(|case| case.is_pending())
        .map(|case| case.id)
        .collect())
}
