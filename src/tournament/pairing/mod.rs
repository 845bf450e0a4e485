//! Who meets whom, and who opens: `berger` pairs a round robin, and `dutch` a Swiss.
//!
//! C1 to C21 are the criteria of the FIDE Dutch system (Handbook C.04.3).

pub(crate) mod berger;
pub(crate) mod dutch;
mod field;
pub(crate) mod lots;
mod opener;
mod player;
mod preference;
mod reasons;

pub(crate) use field::{Concern, Conditions, Field};
pub(crate) use preference::Strength;
pub(crate) use reasons::{ByeReasons, OpenerReason, Reasons, SeatReasons};

/// One round, in entrants' places in the start list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// The opener and their opponent, from table 1 down.
    pub tables: Vec<(usize, usize)>,
    /// Who is left over in an odd field.
    pub bye: Option<usize>,
}
