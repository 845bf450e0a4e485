//! Looks one row's person up in the register.

use super::Verdict;
use super::choices::Choice;
use super::likeness::{differ, have_other_federations, name, resemble};
use crate::model::{Message, Player, Result, fault};
use crate::service::players::PlayerDetails;
use crate::store::{Conn, players};

/// The caller's choice comes first, then the external id, then the name.
pub(super) fn find(
    conn: &mut Conn,
    row: usize,
    details: &PlayerDetails,
    choice: Option<Choice>,
) -> Result<Verdict> {
    if let Some(Choice::Player(id)) = choice {
        let chosen = players::find(conn, id)?.ok_or_else(|| fault("rows", "no_such_player"))?;
        return Ok(Verdict::Match(Box::new(chosen)));
    }

    let must_be_new = choice == Some(Choice::New);
    if let Some(external_id) = details.external_id.as_deref()
        && let Some(holder) = players::with_external_id(conn, external_id)?
    {
        if must_be_new || !resemble(details, &holder) {
            return Ok(refusal("id_of_another", row, &[holder]));
        }
        return Ok(Verdict::Match(Box::new(holder)));
    }

    if must_be_new {
        return Ok(Verdict::Create);
    }
    find_by_name(conn, row, details)
}

fn find_by_name(conn: &mut Conn, row: usize, details: &PlayerDetails) -> Result<Verdict> {
    let mut namesakes = players::named(conn, &name(details))?;
    namesakes.retain(|player| !differ(details, &PlayerDetails::of(player)));

    // People do change federations, so another one only raises the question.
    let is_doubtful = namesakes
        .iter()
        .any(|player| have_other_federations(details, player));
    if is_doubtful || namesakes.len() > 1 {
        return Ok(refusal("ambiguous_player", row, &namesakes));
    }
    Ok(match namesakes.pop() {
        Some(player) => Verdict::Match(Box::new(player)),
        None => Verdict::Create,
    })
}

/// It names the candidates, so that the caller can choose among them.
fn refusal(code: &'static str, row: usize, candidates: &[Player]) -> Verdict {
    let first = candidates
        .first()
        .map(|player| player.id)
        .unwrap_or_default();
    let cause = Message::term("row", code)
        .number("row", row)
        .texts("players", candidates.iter().map(describe))
        .text("id", first);
    Verdict::Refuse { code, cause }
}

/// Such as `Tamm Mari · EST · Tallinn (#12)`.
fn describe(player: &Player) -> String {
    let known = [
        Some(player.name()),
        player.country.clone(),
        player.club.clone(),
    ];
    let parts: Vec<String> = known.into_iter().flatten().collect();
    format!("{} (#{})", parts.join(" · "), player.id)
}
