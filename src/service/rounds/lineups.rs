//! Who may see a team's line-up and hand it in.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{EventState, LineupAuthor};
use crate::model::{Code, Entry, EntryId, EventId, LogKind, PlayerId, Result};
use crate::render::Language;
use crate::service::core::{
    Access, Context, EventPage, Note, Paging, Power, Service, Snapshot, now,
};
use crate::service::views::{MemberView, RoundView};
use crate::store;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewLineup {
    /// From the top board down, in roster order.
    #[schema(example = json!([1, 2, 4, 5]), max_items = 10)]
    pub player_ids: Vec<PlayerId>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Lineup)]
pub(crate) struct LineupView {
    pub entry_id: EntryId,
    #[schema(example = "Estonia")]
    pub name: String,
    /// When it is due. Without a start time for the round, that is when the round is published.
    pub due_at: Option<DateTime<Utc>>,
    /// Whether the caller can hand one in now.
    pub may_edit: bool,
    /// `false` while the top of the roster stands in.
    pub settled: bool,
    /// From the top board down. `null` while it is hidden from the caller.
    pub players: Option<Vec<MemberView>>,
}

/// What the caller is to one team.
pub(super) struct Relation {
    is_captain: bool,
    is_member: bool,
    /// An arbiter who has no team of their own.
    is_neutral: bool,
}

impl Relation {
    pub(super) fn to(team: &Entry, cx: &Context<'_>, state: &EventState, access: &Access) -> Self {
        let person = cx.person();
        // A token is no more neutral than the user who made it.
        let has_a_team = cx
            .responsible_user()
            .is_ok_and(|user| state.roster.entry_represented_by(user.into()).is_some());
        Self {
            is_captain: person.captains(team),
            is_member: state.roster.entry_of_person(person) == Some(team.id),
            is_neutral: access.has(Power::Arbitrate) && !has_a_team,
        }
    }

    pub(super) const fn is_own_team(&self) -> bool {
        self.is_captain || self.is_member
    }

    const fn may_see_hidden_lineups(&self) -> bool {
        self.is_own_team() || self.is_neutral
    }

    /// As what the caller can hand in the team's line-ups, if at all.
    const fn author(&self) -> Option<LineupAuthor> {
        if self.is_neutral {
            Some(LineupAuthor::Arbiter)
        } else if self.is_captain {
            Some(LineupAuthor::Captain)
        } else {
            None
        }
    }
}

pub(super) fn view(
    state: &EventState,
    team: EntryId,
    round: i32,
    relation: &Relation,
) -> LineupView {
    let is_open_to = |author| {
        state
            .require_lineup_open(team, round, author, now())
            .is_ok()
    };
    let may_see = relation.may_see_hidden_lineups() || state.are_lineups_revealed(round);
    let players = state
        .lineup(team, round)
        .into_iter()
        .filter_map(|id| state.roster.member(id));
    LineupView {
        entry_id: team,
        name: state.roster.name(team),
        due_at: state.lineup_deadline(round).map(|time| time.and_utc()),
        may_edit: relation.author().is_some_and(is_open_to),
        settled: state.lineups.contains_key(&(team, round)),
        players: may_see.then(|| players.map(MemberView::from).collect()),
    }
}

/// For an export that holds every line-up of the event.
pub(in crate::service) fn require_none_hidden(
    cx: &Context<'_>,
    state: &EventState,
    access: &Access,
) -> Result<()> {
    if state.event.is_finished() {
        return Ok(());
    }
    for (team, round) in state.lineups.keys() {
        if let Some(team) = state.roster.find(*team)
            && !state.are_lineups_revealed(*round)
            && !Relation::to(team, cx, state, access).may_see_hidden_lineups()
        {
            return Err(Code::LineupsHidden.into());
        }
    }
    Ok(())
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    round: i32,
    paging: &Paging,
) -> Result<EventPage<LineupView>> {
    let Snapshot { access, state, .. } = cx.snapshot(event, Power::Read)?;
    state.lineup_rules(round)?;
    let page = paging.slice(state.roster.entries(), |team| team.start_number.into())?;
    let page = page.map(|team| {
        view(
            &state,
            team.id,
            round,
            &Relation::to(team, cx, &state, &access),
        )
    });
    Ok(page.at(state.event.revision))
}

pub(crate) fn hand_in(
    cx: &Context<'_>,
    event: EventId,
    team: EntryId,
    round: i32,
    new: &NewLineup,
) -> Result<LineupView> {
    cx.change(event, Power::Read, |conn, change| {
        let state = change.state();
        let relation = Relation::to(state.roster.entry(team)?, cx, state, &change.access);
        cx.permit(relation.author().is_some(), "captains")?;
        // An admin is let through even with a team of their own, and is then bound like a captain.
        let author = relation.author().unwrap_or(LineupAuthor::Captain);

        let now = change.now;
        change
            .edit()
            .hand_in_lineup(team, round, &new.player_ids, author, now)?;
        change.save(conn)?;

        let state = change.state();
        let mut note = Note::new(LogKind::LineupHandedIn).entry(team).round(round);
        // The staff read the log, and may play for other teams.
        if state.are_lineups_revealed(round) {
            note = note.after(json!({"member_ids": state.lineup(team, round)}));
        }
        Ok((note, view(state, team, round, &relation)))
    })
}

/// Reveals a round's line-ups without waiting for their deadline.
pub(crate) fn close(cx: &Context<'_>, event: EventId, round: i32) -> Result<RoundView> {
    cx.change(event, Power::Arbitrate, |conn, change| {
        change.edit().reveal_lineups(round)?;
        change.save(conn)?;
        let note = Note::new(LogKind::LineupsRevealed).round(round);
        Ok((note, super::view(cx, change, round)?))
    })
}

impl Service {
    pub(crate) fn reveal_due_lineups(&self) -> Result<()> {
        let cx = self.anonymous(Language::default());
        for due in cx.look_up(|conn| Ok(store::rounds::with_lineups_due(conn, now())?))? {
            self.store.write(|conn| {
                let Some(mut change) = cx.begin_change_on_behalf(conn, due.event_id)? else {
                    return Ok(());
                };
                // Another instance may have got here first, or the round may have been put off.
                let now = change.now;
                if !change.edit().reveal_lineups_if_due(due.number, now)? {
                    return Err(Code::LineupClosed.into());
                }
                change.finish(conn, Note::new(LogKind::LineupsRevealed).round(due.number))
            })?;
        }
        Ok(())
    }
}
