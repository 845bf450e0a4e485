//! One change to an event, as streams and webhooks tell it.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::Serialize;
use strum::{EnumMessage, VariantArray};
use utoipa::ToSchema;
use utoipa::openapi::schema::{Object, ObjectBuilder, Type};

use crate::model::{
    EntryId, EventId, GameId, GameStatus, LogEntry, LogKind, Publicity, Result, Subject,
};
use crate::service::core::{Access, Context};
use crate::service::games;
use crate::service::views::GameView;
use crate::store::Conn;

/// The data of a stream's `change`, and the body of a webhook's delivery.
#[derive(Serialize, ToSchema)]
pub(crate) struct Change {
    pub event_id: EventId,
    pub revision: i64,
    /// When it was made. A delayed move is told later than that.
    pub at: DateTime<Utc>,
    #[schema(schema_with = every_kind)]
    pub kind: String,
    /// What it may have changed of all that is published, whatever its kind. `pairings`: who plays whom,
    /// where, or at all, with the players' details and a case's mark. `results`: what a game counts for. `moves`: a game's record or its clocks.
    /// `standings`: those and the crosstable. `entries`: who takes part, and their details. `event`: its
    /// settings, its status, and its rounds' times and locks. A draft touches none.
    pub touched: BTreeSet<Subject>,
    pub round: Option<i32>,
    pub entry_id: Option<EntryId>,
    pub game_id: Option<GameId>,
    /// Each game that it made or changed, as that is now, which after a gap may be later than this change.
    pub games: Vec<GameView>,
    /// The games that it took away, as a re-pairing or a ruling does. They stay readable.
    #[schema(example = json!([]))]
    pub annulled_game_ids: Vec<GameId>,
}

/// Whether a reader wants the games of a change.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Games {
    #[default]
    Carried,
    /// A page reads itself anew, and a hall of phones must not each be sent a whole round.
    LeftOut,
}

impl Change {
    pub(in crate::service) fn of(
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
        entry: LogEntry,
        wanted: Games,
    ) -> Result<Self> {
        let effects = entry.effects();
        let mut views = Vec::new();
        for id in effects
            .game_ids
            .into_iter()
            .filter(|_| wanted == Games::Carried)
        {
            views.extend(games::view_if_visible(cx, conn, access, id)?);
        }
        // After a gap, an appeal may have brought a game back, and a change must not say both.
        let mut annulled_game_ids = effects.annulled_game_ids;
        annulled_game_ids.retain(|id| {
            let mut standing = views
                .iter()
                .filter(|view| view.heading.status != GameStatus::Annulled);
            standing.all(|view| view.heading.id != *id)
        });
        Ok(Self {
            event_id: entry.event_id,
            revision: entry.revision,
            at: entry.logged_at.and_utc(),
            kind: entry.kind,
            touched: effects.touched,
            round: entry.round_number,
            entry_id: entry.entry_id,
            game_id: entry.game_id,
            games: views,
            annulled_game_ids,
        })
    }
}

fn every_kind() -> Object {
    let mut description = "What happened, as the log has it. More kinds may be added, so go by \
        `touched` where that will do.\n"
        .to_owned();
    for kind in LogKind::VARIANTS {
        let meaning = kind.get_documentation().unwrap_or_default();
        let readers = match kind.publicity() {
            Publicity::AtOnce => "",
            Publicity::AfterDelay => " The public is told after the event's delay.",
            Publicity::IfItAffectsPlay => {
                " The public is told only if it concerns a table or the standings."
            }
            Publicity::ToThoseConcerned => " Only the staff and the players concerned are told.",
            Publicity::Never => " Only the staff are told.",
        };
        description += &format!("\n- `{kind}`: {meaning}{readers}");
    }
    ObjectBuilder::new()
        .schema_type(Type::String)
        .description(Some(description))
        .examples([LogKind::ActionsAdded.to_string()])
        .build()
}
