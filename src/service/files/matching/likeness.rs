//! Whether two descriptions can be of one person.

use crate::model::{Player, fold, printed_name};
use crate::service::players::PlayerDetails;

pub(super) fn name(details: &PlayerDetails) -> String {
    printed_name(&details.family_name, details.given_name.as_deref())
}

/// Whether two of one name can be told apart.
pub(super) fn differ(one: &PlayerDetails, other: &PlayerDetails) -> bool {
    conflict(one.external_id.as_ref(), other.external_id.as_ref())
        || conflict(one.birth_date, other.birth_date)
        || conflict(one.birth_year, other.birth_year)
        || conflict(one.gender, other.gender)
        || conflict(folded_native_name(one), folded_native_name(other))
}

/// Whether both have a federation's code for their country, and not the same.
pub(super) fn have_other_federations(details: &PlayerDetails, player: &Player) -> bool {
    let stated = details
        .country
        .as_deref()
        .filter(|country| is_federation_code(country));
    let known = player
        .country
        .as_deref()
        .filter(|country| is_federation_code(country));
    conflict(stated, known)
}

/// Whether the two share a word of their names, in any script.
pub(in crate::service::files) fn resemble(details: &PlayerDetails, player: &Player) -> bool {
    let native_name = details.native_name.as_deref().unwrap_or_default();
    let names = fold(&format!("{} {native_name}", name(details)));
    names
        .split_whitespace()
        .any(|word| player.search_key.split(' ').any(|known| known == word))
}

/// A value that is not known conflicts with nothing.
fn conflict<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_some() && other.is_some() && one != other
}

fn folded_native_name(details: &PlayerDetails) -> Option<String> {
    let name = details.native_name.as_deref()?;
    Some(fold(name).replace(' ', ""))
}

fn is_federation_code(country: &str) -> bool {
    country.len() == 3 && country.bytes().all(|letter| letter.is_ascii_uppercase())
}
