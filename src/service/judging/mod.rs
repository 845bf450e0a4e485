//! The engine's verdict on a position or a record. Nothing is stored.

pub(crate) mod catalogue;
mod explanation;
pub(crate) mod positions;
mod records;
pub(crate) mod study;

pub(super) use explanation::check_move;
pub(crate) use explanation::{Explanation, Report, SentenceView};
pub(crate) use records::{MoveQuery, Record};

fn kinds(fouls: crate::rules::Fouls) -> Vec<String> {
    fouls.iter().map(|foul| foul.to_string()).collect()
}
