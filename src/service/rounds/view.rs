use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::checks;
use crate::model::{EventId, Game, PairingId, RoundStatus};
use crate::render;
use crate::rules::Seat;
use crate::service::core::{Access, Context, Power, WarningView};
use crate::service::entries::EntryName;
use crate::service::games::GameSummary;
use crate::service::sheet::{PairedRound, Sheet, Table};
use crate::tournament::pairing::SeatReasons;
use crate::tournament::{ByeKind, Points, Turn};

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

impl Sheet {
    pub(in crate::service) fn round_view(
        &self,
        cx: &Context<'_>,
        access: &Access,
        paired: &PairedRound,
    ) -> RoundView {
        let (round, time) = (&paired.round, self.time(paired.round.number));
        let warnings = if access.has(Power::Inspect) && !paired.is_published() {
            checks::of_draft(self, paired)
        } else {
            Vec::new()
        };
        RoundView {
            event_id: self.event.id,
            revision: self.event.revision,
            number: round.number,
            version: round.version,
            status: round.status,
            locked: round.locked,
            results_changed: round.results_changed,
            starts_at: time.starts_at.map(|time| time.and_utc()),
            ends_at: time.ends_at.map(|time| time.and_utc()),
            lineups_until: round.lineups_until.map(|time| time.and_utc()),
            pairings: paired
                .tables
                .iter()
                .map(|table| self.pairing_view(cx, round.number, table))
                .collect(),
            byes: self.byes_of(cx, paired),
            warnings: warnings
                .iter()
                .map(|warning| warning.view(cx.language))
                .collect(),
        }
    }

    pub(in crate::service) fn byes_of(
        &self,
        cx: &Context<'_>,
        paired: &PairedRound,
    ) -> Vec<ByeView> {
        let (round, (scoring, games)) = (&paired.round, self.round_worth());
        let byes = self
            .roster
            .entries
            .iter()
            .zip(self.turns(paired))
            .filter_map(|(entry, turn)| {
                let Turn::Bye(kind) = turn else { return None };
                let points = scoring.for_bye(self.bye_value(kind)) * games;
                let reason = (kind == ByeKind::Pairing)
                    .then(|| cx.say(&render::pairing::bye(round.bye_reasons)));
                Some(ByeView {
                    entry: self.roster.entry_name(entry.id),
                    kind,
                    points,
                    reason,
                })
            });
        // A walkover is a pairing with an empty seat, and the others are out.
        byes.filter(|_| !self.has_bracket()).collect()
    }

    fn pairing_view(
        &self,
        cx: &Context<'_>,
        round: i32,
        table @ Table { pairing, games }: &Table,
    ) -> PairingView {
        let [first, second] = [pairing.first_entry_id, pairing.second_entry_id]
            .map(|entry| entry.map(|entry| self.roster.entry_name(entry)));
        let names = [&first, &second].map(|entry| entry.as_ref().map_or("", |entry| &entry.name));
        let swiss = pairing.reasons.swiss;
        let two_games = (swiss.is_some() && self.event.settings.games_per_pairing > 1)
            .then(|| render::Message::new("paired-two_games"));
        let reasons = PairingReasons {
            by_hand: pairing.reasons.by_hand,
            overridden: pairing.reasons.overridden.clone(),
            first: swiss.map(|swiss| standing(swiss.first, swiss.second)),
            second: swiss.map(|swiss| standing(swiss.second, swiss.first)),
            opener: swiss.map(|swiss| swiss.opener.to_string()),
            sentences: (if self.has_bracket() {
                vec![render::Message::new("paired-by_bracket")]
            } else {
                render::pairing::table(&pairing.reasons, names)
            })
            .iter()
            .chain(&two_games)
            .map(|sentence| cx.say(sentence))
            .collect(),
        };
        let games = games
            .iter()
            .map(|game| self.game_summary(round, pairing, game))
            .collect();
        PairingView {
            id: pairing.id,
            table: pairing.table_number,
            first,
            second,
            games,
            points: self.points_at(table),
            reasons,
        }
    }

    pub(super) fn points_at(&self, table: &Table) -> SeatPoints {
        let of = |seat| {
            table
                .active_games()
                .filter_map(Game::result_for_pairing)
                .map(|result| self.event.settings.scoring.for_result(result.of(seat)))
                .sum()
        };
        SeatPoints {
            first: of(Seat::First),
            second: of(Seat::Second),
        }
    }
}

fn standing(own: SeatReasons, opponent: SeatReasons) -> SeatStanding {
    SeatStanding {
        score_group: own.score,
        float: (own.score != opponent.score).then_some(if own.score > opponent.score {
            "down"
        } else {
            "up"
        }),
        due_to_open: own.due_to_open.map(|(opens, _)| opens),
        strength: own.due_to_open.map(|(_, strength)| strength.to_string()),
    }
}
