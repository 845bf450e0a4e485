//! Opening a case.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::rulings::{self, NewRuling};
use super::{Case, DisputeView, evidence, show};
use crate::model::{
    Dispute, DisputeId, DisputeStatus, DisputedPosition, EntryId, EventId, Evidence, Faults,
    GameId, LogKind, PairingId, Result, fault,
};
use crate::service::core::{Access, Context, Power};
use crate::service::games::record;
use crate::service::sheet::{Sheet, Table};
use crate::store::{Conn, disputes};

/// It is about a game, a pairing or, with neither, conduct.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewDispute {
    #[schema(
        example = "White claims that move 15 is a double-three",
        min_length = 1,
        max_length = 2000
    )]
    pub summary: String,
    #[schema(example = 9)]
    pub game_id: Option<GameId>,
    /// The disputed action of the game's record, counted from 1, `stay` included.
    #[schema(minimum = 1)]
    pub action: Option<usize>,
    pub pairing_id: Option<PairingId>,
    /// Whom it concerns, besides those at the table. They can read the case.
    #[serde(default)]
    #[schema(max_items = 20)]
    pub entry_ids: Vec<EntryId>,
    /// For a game that has no record yet.
    pub position: Option<DisputedPosition>,
    /// From an arbiter who decides on the spot.
    pub ruling: Option<NewRuling>,
}

/// Keeps one user from burying the queue.
const MOST_OPEN_BY_A_PLAYER: usize = 10;

pub(crate) fn open(cx: &Context<'_>, event: EventId, mut new: NewDispute) -> Result<DisputeView> {
    let ruling = new.ruling.take();
    cx.write(|conn| {
        let id = cx.change_within(conn, event, Power::Read, |conn, access| {
            let dispute = new.into_dispute(cx, conn, access)?;
            let mut case = Case {
                dispute: disputes::insert(conn, &dispute)?,
                rulings: Vec::new(),
            };
            case.save(conn)?;

            Ok((
                case.note(LogKind::DisputeOpened, json!({}))
                    .because(Some(dispute.summary)),
                case.dispute.id,
            ))
        })?;
        ruling
            .map(|ruling| rulings::decide(cx, conn, id, ruling))
            .transpose()?;
        show(cx, conn, id)
    })
}

impl NewDispute {
    /// The published table that it is about, with its round.
    fn table<'a>(&self, sheet: &'a Sheet) -> Result<Option<(i32, &'a Table)>> {
        if self.game_id.is_none() && self.pairing_id.is_none() {
            return Ok(None);
        }
        let mut tables = sheet.published().iter().flat_map(|paired| {
            paired
                .tables
                .iter()
                .map(|table| (paired.round.number, table))
        });
        let found = tables.find(|(_, table)| {
            self.pairing_id.is_none_or(|id| table.pairing.id == id)
                && self
                    .game_id
                    .is_none_or(|id| table.games.iter().any(|game| game.id == id))
        });
        found.map(Some).ok_or_else(|| {
            fault(
                if self.game_id.is_some() {
                    "game_id"
                } else {
                    "pairing_id"
                },
                "not_published_here",
            )
        })
    }

    fn into_dispute(
        mut self,
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
    ) -> Result<Dispute> {
        let (sheet, opened) = (Sheet::load(conn, &access.event)?, cx.signature()?);
        let (own, is_staff) = (
            sheet
                .roster
                .entry_of(cx.reader().and_then(|user| user.player_id)),
            access.has(Power::Inspect),
        );
        let own = own.or_else(|| {
            sheet
                .roster
                .entries
                .iter()
                .find(|entry| {
                    cx.reader()
                        .is_some_and(|user| entry.captain_id == Some(user.id))
                })
                .map(|entry| entry.id)
        });
        cx.permit(is_staff || own.is_some(), "parties")?;
        let table = self.table(&sheet)?;
        let mut parties: Vec<EntryId> = table
            .iter()
            .flat_map(|(_, table)| table.pairing.entries())
            .collect();
        cx.permit(
            is_staff || table.is_none() || own.is_some_and(|own| parties.contains(&own)),
            "parties",
        )?;
        access.require_unfinished()?;

        let game = table.and_then(|(_, table)| {
            table
                .games
                .iter()
                .find(|game| Some(game.id) == self.game_id)
        });
        let record = game
            .filter(|game| game.has_record())
            .map(|game| record::freeze(game, &access.event.settings));
        let mut faults = Faults::default();
        faults.paragraphs("summary", &mut self.summary, 2000);
        faults.at_most("entry_ids", self.entry_ids.len(), 20);
        faults.require(
            self.entry_ids
                .iter()
                .all(|entry| sheet.roster.place(*entry).is_some()),
            "entry_ids",
            "no_such_entry",
        );
        let recorded = record.as_ref().map_or(0, |record| record.actions.len());
        faults.require(
            self.action
                .is_none_or(|action| (1..=recorded).contains(&action)),
            "action",
            "no_such_action",
        );
        if !is_staff {
            let all = disputes::of_event(conn, access.event.id)?;
            let theirs = all
                .iter()
                .filter(|case| case.is_pending() && case.opened.user_id == opened.user_id);
            faults.require(
                theirs.count() < MOST_OPEN_BY_A_PLAYER,
                "summary",
                "too_many_cases",
            );
        }
        faults.finish()?;
        self.position
            .iter()
            .try_for_each(evidence::check_position)?;

        for entry in own.filter(|_| !is_staff).into_iter().chain(self.entry_ids) {
            parties.extend(Some(entry).filter(|entry| !parties.contains(entry)));
        }
        Ok(Dispute {
            id: DisputeId::default(),
            event_id: access.event.id,
            version: 0,
            status: DisputeStatus::Open,
            round_number: table
                .map(|(round, _)| round)
                .or(Some(sheet.last_published()).filter(|round| *round > 0)),
            pairing_id: table.map(|(_, table)| table.pairing.id),
            game_id: self.game_id,
            parties: (parties),
            summary: self.summary,
            opened: (opened),
            evidence: (Evidence {
                record,
                action: self.action,
                position: self.position,
            }),
            statements: Default::default(),
            appeal_until: None,
        })
    }
}
