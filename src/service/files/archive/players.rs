//! Who an archive's players are in this installation's register.

use std::collections::{HashMap, HashSet};

use super::ArchivedPlayer;
use crate::model::{FIRST_UNSAVED_ID, IdScheme, NewIds, Player, PlayerId, Result, UserId};
use crate::service::files::matching::resemble;
use crate::service::players::completion::without_taken_ids;
use crate::service::players::namesakes::{Identity, Matcher, describe};
use crate::service::players::{holders_of, register_as};
use crate::store::{Conn, players};

/// Worked out before anything is written. A player who is here already stays as they are.
#[derive(Default)]
pub(super) struct Players {
    /// By their ids in the archive.
    pub local_ids: HashMap<PlayerId, PlayerId>,
    /// With their provisional ids.
    newcomers: Vec<ArchivedPlayer>,
    /// Those who were matched by external id to someone of quite another name.
    pub doubtful_matches: Vec<String>,
    /// The newcomers who may be in the register under another uid.
    pub namesakes: Vec<String>,
}

impl Players {
    pub(super) fn look_up(conn: &mut Conn, archived: Vec<ArchivedPlayer>) -> Result<Self> {
        let mut found = Self::default();
        for mut player in archived {
            player.details = player.details.checked()?;
            let Some(known) = find(conn, &player)? else {
                let id = PlayerId(FIRST_UNSAVED_ID + found.newcomers.len() as i64);
                found.local_ids.insert(player.id, id);
                found.newcomers.push(ArchivedPlayer { id, ..player });
                continue;
            };

            let details = &player.details;
            let was_matched_by_id =
                known.uid != player.uid && players::with_uid(conn, &player.uid)?.is_none();
            if was_matched_by_id && !resemble(details, &known) {
                found
                    .doubtful_matches
                    .push(format!("{} → {}", details.name(), known.name()));
            }
            found.local_ids.insert(player.id, known.id);
        }
        found.namesakes = found.find_namesakes(conn)?;
        Ok(found)
    }

    /// Such as `Mari Tamm → Tamm Mari · EST (#12)`.
    fn find_namesakes(&self, conn: &mut Conn) -> Result<Vec<String>> {
        let details = self
            .newcomers
            .iter()
            .map(|newcomer| newcomer.details.clone());
        let newcomers: Vec<Identity> = details.map(Identity::new).collect();
        let matcher = Matcher::load(conn, &newcomers)?;
        // Two players of one event are two people.
        let in_event: HashSet<&PlayerId> = self.local_ids.values().collect();

        let mut lines = Vec::new();
        for person in &newcomers {
            let mut candidates = matcher.candidates(person).into_iter();
            if let Some(likeliest) = candidates.find(|other| !in_event.contains(&other.player.id)) {
                lines.push(format!(
                    "{} → {}",
                    person.details.name(),
                    describe(likeliest.player)
                ));
            }
        }
        Ok(lines)
    }

    /// Returns the ids that take the place of the provisional ones.
    pub(super) fn register_newcomers(&self, conn: &mut Conn, by: UserId) -> Result<NewIds> {
        let mut ids = NewIds::default();
        for newcomer in &self.newcomers {
            // Another import may have brought them meanwhile.
            let player = match find(conn, newcomer)? {
                Some(player) => player,
                None => {
                    let details = without_taken_ids(conn, newcomer.details.clone())?;
                    register_as(conn, by, newcomer.uid.clone(), details)?
                }
            };
            ids.insert(newcomer.id.0, player.id.0);
        }
        Ok(ids)
    }
}

pub(super) const fn is_provisional(id: i64) -> bool {
    id >= FIRST_UNSAVED_ID
}

/// By uid, or else by one of their ids.
fn find(conn: &mut Conn, player: &ArchivedPlayer) -> Result<Option<Player>> {
    if let Some(same) = players::with_uid(conn, &player.uid)? {
        return Ok(Some(same));
    }
    let ids = player.details.ids();
    // Every federation has a member number 1.
    let is_theirs = |holder: &Player| {
        let mut telling = ids
            .all()
            .filter(|(scheme, _)| *scheme != IdScheme::MemberNumber);
        telling.any(|(scheme, id)| holder.ids().of(scheme) == Some(id))
            && holder.ids().agree_with(ids)
    };
    Ok(holders_of(conn, ids)?.into_iter().find(is_theirs))
}
