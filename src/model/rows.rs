//! All the records that an event's play consists of, void and annulled ones included.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Adjustment, Attachment, Bye, Dispute, Entry, Game, Lineup, Member, Pairing, Result, Round,
    RoundTime, Ruling,
};

/// Archives hold these as they are, so a new field of any of them needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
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
    /// Only archives need these, and they are large, so they are loaded apart from the rest.
    pub attachments: Vec<FilledAttachment>,
}

impl EventRows {
    /// For writing the rows of several events together.
    pub(crate) fn append(&mut self, other: Self) {
        let Self {
            entries,
            members,
            byes,
            lineups,
            adjustments,
            round_times,
            rounds,
            pairings,
            games,
            disputes,
            rulings,
            attachments,
        } = other;
        self.entries.extend(entries);
        self.members.extend(members);
        self.byes.extend(byes);
        self.lineups.extend(lineups);
        self.adjustments.extend(adjustments);
        self.round_times.extend(round_times);
        self.rounds.extend(rounds);
        self.pairings.extend(pairings);
        self.games.extend(games);
        self.disputes.extend(disputes);
        self.rulings.extend(rulings);
        self.attachments.extend(attachments);
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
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
    let text = String::deserialize(deserializer)?;
    BASE64_STANDARD
        .decode(text)
        .map_err(serde::de::Error::custom)
}
