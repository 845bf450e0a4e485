//! Who of an archive's players may be in the register under another uid.

use super::ArchivedPlayer;
use crate::model::Result;
use crate::service::players::namesakes::{Identity, Matcher, describe};
use crate::store::{Conn, players};

/// Such as `Mari Tamm → Tamm Mari · EST (#12)`, for those whom the import will register.
pub(super) fn of_newcomers(conn: &mut Conn, archived: &[ArchivedPlayer]) -> Result<Vec<String>> {
    let mut newcomers = Vec::new();
    let mut known = Vec::new();
    for player in archived {
        let details = player.details.clone().checked()?;
        let mut same = players::with_uid(conn, &player.uid)?;
        if let (None, Some(external_id)) = (&same, &details.external_id) {
            same = players::with_external_id(conn, external_id)?;
        }
        match same {
            Some(same) => known.push(same.id),
            None => newcomers.push(Identity::new(details)),
        }
    }

    let matcher = Matcher::load(conn, &newcomers)?;
    let mut lines = Vec::new();
    for person in &newcomers {
        // Two players of one event are two people.
        let mut candidates = matcher.candidates(person).into_iter();
        if let Some(likeliest) = candidates.find(|other| !known.contains(&other.player.id)) {
            let name = person.details.name();
            lines.push(format!("{name} → {}", describe(likeliest.player)));
        }
    }
    Ok(lines)
}
