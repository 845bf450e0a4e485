//! All the rows that an event's play consists of, void and annulled ones included.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use diesel::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::record::Record as _;
use super::{Conn, Result, schema};
use crate::model::{
    Adjustment, Attachment, Bye, Dispute, Entry, EventId, Game, Lineup, Member, Pairing, Round,
    RoundTime, Ruling,
};

/// Archives hold these as they are, so a new field of any of them needs a default.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EventRows {
    pub entries: Vec<Entry>,
    pub members: Vec<Member>,
    pub byes: Vec<Bye>,
    pub lineups: Vec<Lineup>,
    pub adjustments: Vec<Adjustment>,
    pub round_times: Vec<RoundTime>,
    pub rounds: Vec<Round>,
    pub pairings: Vec<Pairing>,
    pub games: Vec<Game>,
    pub disputes: Vec<Dispute>,
    pub rulings: Vec<Ruling>,
    pub attachments: Vec<FilledAttachment>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FilledAttachment {
    #[serde(flatten)]
    pub attachment: Attachment,
    #[serde(serialize_with = "to_base64", deserialize_with = "from_base64")]
    pub content: Vec<u8>,
}

fn to_base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

fn from_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD
        .decode(String::deserialize(deserializer)?)
        .map_err(serde::de::Error::custom)
}

impl EventRows {
    pub(crate) fn load(conn: &mut Conn, event: EventId) -> Result<Self> {
        macro_rules! all {
            ($table:ident, $row:ty, $($order:ident),*) => {{
                let rows = schema::$table::table.filter(schema::$table::event_id.eq(event)).order(($(schema::$table::$order,)*));
                query!(conn, |c| rows.select(<$row>::as_select()).load(c))?
            }};
        }
        let mut attachments = Vec::new();
        for attachment in all!(attachments, Attachment, id) {
            let attachment: Attachment = attachment;
            attachments.push(FilledAttachment {
                content: super::attachments::content(conn, attachment.id)?,
                attachment,
            });
        }
        Ok(Self {
            entries: all!(entries, Entry, id),
            members: all!(members, Member, id),
            byes: all!(byes, Bye, round_number, entry_id),
            lineups: all!(lineups, Lineup, round_number, entry_id),
            adjustments: all!(adjustments, Adjustment, id),
            round_times: all!(round_times, RoundTime, round_number),
            rounds: all!(rounds, Round, id),
            pairings: all!(pairings, Pairing, id),
            games: all!(games, Game, id),
            disputes: all!(disputes, Dispute, id),
            rulings: all!(rulings, Ruling, id),
            attachments,
        })
    }

    /// Takes the place of the event's rows. These keep their ids.
    pub(crate) fn replace(&self, conn: &mut Conn, event: EventId) -> Result<()> {
        macro_rules! clear {
            ($($table:ident),*) => {$(
                query!(conn, |c| diesel::delete(schema::$table::table.filter(schema::$table::event_id.eq(event))).execute(c))?;
            )*};
        }
        macro_rules! insert {
            ($($table:ident $(by $id:ident)?),*) => {$(
                for row in &self.$table {
                    let insert = || diesel::insert_into(schema::$table::table).values((row.values(), $(schema::$table::$id.eq(row.$id),)?));
                    query!(conn, |c| insert().execute(c))?;
                }
            )*};
        }
        // The rest goes with these.
        clear!(disputes, rounds, entries, round_times);
        insert!(entries by id, members by id, byes, lineups, adjustments by id, round_times, rounds by id, pairings by id);
        insert!(games by id, disputes by id, rulings by id);
        self.games
            .iter()
            .try_for_each(|game| super::positions::index(conn, game))?;
        for FilledAttachment {
            attachment,
            content,
        } in &self.attachments
        {
            let values = || {
                (
                    attachment.values(),
                    schema::attachments::id.eq(attachment.id),
                    schema::attachments::content.eq(content),
                )
            };
            query!(conn, |c| diesel::insert_into(schema::attachments::table)
                .values(values())
                .execute(c))?;
        }
        Ok(())
    }
}
