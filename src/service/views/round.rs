//! A round with its tables and byes, and why it was paired so.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{EntryName, GameSummary};
use crate::event::{EventState, PairedRound, Table};
use crate::model::{BySeat, EventId, Message, PairingId, RoundStatus};
use crate::render;
use crate::service::core::{Context, WarningView};
use crate::tournament::pairing::{Reasons, SeatReasons};
use crate::tournament::{ByeKind, Points};

#[derive(Serialize, ToSchema)]
#[schema(as = Round, example = json!({"status": "published"}))]
pub(crate) struct RoundView {
    pub event_id: EventId,
    /// The event's revision when this was read.
    pub revision: i64,
    pub number: i32,
    pub version: i32,
    pub status: RoundStatus,
    /// Whether its results and pairings are frozen.
    pub locked: bool,
    /// Whether an earlier result that this round was paired on has been corrected since. In a knockout,
    /// whether that put someone in a match that had begun and is no longer theirs.
    pub results_changed: bool,
    pub starts_at: Option<DateTime<Utc>>,
    pub ends_at: Option<DateTime<Utc>>,
    /// While teams can still hand in line-ups, until when. Its games have no players until then.
    pub lineups_until: Option<DateTime<Utc>>,
    pub pairings: Vec<PairingView>,
    /// Every entry that has no table.
    pub byes: Vec<ByeView>,
    /// What to look at before publishing a draft.
    #[schema(example = json!([]))]
    pub warnings: Vec<WarningView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pairing)]
pub(crate) struct PairingView {
    pub id: PairingId,
    pub table: i32,
    /// Who opens the first game.
    pub first: Option<EntryName>,
    pub second: Option<EntryName>,
    pub games: Vec<GameSummary>,
    /// The sum of its games so far.
    pub points: SeatPoints,
    pub reasons: PairingReasons,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SeatPoints {
    pub first: Points,
    pub second: Points,
}

/// Why these two meet, as things stood when they were paired.
#[derive(Serialize, ToSchema)]
pub(crate) struct PairingReasons {
    pub by_hand: bool,
    /// The codes of the warnings that were overridden.
    #[schema(example = json!([]))]
    pub overridden: Vec<String>,
    /// `null` unless the Dutch system paired them.
    pub first: Option<SeatStanding>,
    pub second: Option<SeatStanding>,
    /// The rule that decided who opens: `preferences`, `stronger_preference`, `alternation`,
    /// `higher_ranked` or `lot`.
    #[schema(example = "preferences")]
    pub opener: Option<String>,
    #[schema(example = json!(["Both are in the score group of 2."]))]
    pub sentences: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SeatStanding {
    /// With any virtual points.
    pub score_group: Points,
    /// `down` or `up` if the opponent is in another score group.
    pub float: Option<&'static str>,
    /// `null` before a first game.
    pub due_to_open: Option<bool>,
    /// How strongly: `mild`, `strong` or `absolute`.
    pub strength: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Bye)]
pub(crate) struct ByeView {
    #[serde(flatten)]
    pub entry: EntryName,
    pub kind: ByeKind,
    pub points: Points,
    /// For the pairing's bye, why it went to this entry.
    pub reason: Option<String>,
}

impl RoundView {
    /// A draft comes with its warnings, so it is for the staff only.
    pub(in crate::service) fn of(
        cx: &Context<'_>,
        state: &EventState,
        paired: &PairedRound,
    ) -> Self {
        let round = &paired.round;
        let times = state.times_of(round.number);
        let warnings = if paired.is_published() {
            Vec::new()
        } else {
            state.draft_warnings(paired)
        };
        Self {
            event_id: state.event.id,
            revision: state.event.revision,
            number: round.number,
            version: round.version,
            status: round.status,
            locked: round.locked,
            results_changed: round.results_changed,
            starts_at: times.starts_at,
            ends_at: times.ends_at,
            lineups_until: round.lineups_until.map(|time| time.and_utc()),
            pairings: paired
                .tables
                .iter()
                .map(|table| PairingView::of(cx, state, round.number, table))
                .collect(),
            byes: ByeView::all(cx, state, paired),
            warnings: warnings
                .iter()
                .map(|warning| warning.view(cx.language))
                .collect(),
        }
    }
}

impl ByeView {
    pub(in crate::service) fn all(
        cx: &Context<'_>,
        state: &EventState,
        paired: &PairedRound,
    ) -> Vec<Self> {
        let why_this_entry = || cx.say(&render::pairing::bye(paired.round.bye_reasons));
        let view = |(entry, kind)| Self {
            entry: EntryName::of(&state.roster, entry),
            kind,
            points: state.bye_points(kind),
            reason: (kind == ByeKind::Pairing).then(why_this_entry),
        };
        state.byes_in(paired).into_iter().map(view).collect()
    }
}

impl PairingView {
    fn of(cx: &Context<'_>, state: &EventState, round: i32, table: &Table) -> Self {
        let pairing = &table.pairing;
        let entries = pairing
            .seats()
            .map(|entry| Some(EntryName::of(&state.roster, entry?)));
        let names = entries
            .as_ref()
            .map(|entry| entry.map_or("", |entry| &entry.name));
        let reasons = PairingReasons::of(cx, state, &pairing.reasons, names);
        let points = table.points(state.settings().scoring);
        Self {
            id: pairing.id,
            table: pairing.table_number,
            first: entries.first,
            second: entries.second,
            games: table
                .games
                .iter()
                .map(|game| GameSummary::at_table(state, round, table, game))
                .collect(),
            points: SeatPoints {
                first: points.first,
                second: points.second,
            },
            reasons,
        }
    }
}

impl PairingReasons {
    fn of(cx: &Context<'_>, state: &EventState, reasons: &Reasons, names: BySeat<&str>) -> Self {
        let mut sentences = if state.has_bracket() {
            vec![Message::new("paired-by_bracket")]
        } else {
            render::pairing::table(reasons, [names.first, names.second])
        };
        if reasons.swiss.is_some() && state.settings().games_per_pairing > 1 {
            sentences.push(Message::new("paired-two_games"));
        }
        Self {
            by_hand: reasons.by_hand,
            overridden: reasons.overridden.clone(),
            first: reasons
                .swiss
                .map(|swiss| SeatStanding::of(swiss.first, swiss.second)),
            second: reasons
                .swiss
                .map(|swiss| SeatStanding::of(swiss.second, swiss.first)),
            opener: reasons.swiss.map(|swiss| swiss.opener.to_string()),
            sentences: sentences.iter().map(|sentence| cx.say(sentence)).collect(),
        }
    }
}

impl SeatStanding {
    fn of(own: SeatReasons, opponent: SeatReasons) -> Self {
        let float = match own.score.cmp(&opponent.score) {
            std::cmp::Ordering::Greater => Some("down"),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Less => Some("up"),
        };
        Self {
            score_group: own.score,
            float,
            due_to_open: own.due_to_open.map(|(opens, _)| opens),
            strength: own.due_to_open.map(|(_, strength)| strength.to_string()),
        }
    }
}
