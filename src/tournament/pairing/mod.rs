//! Who meets whom, and who opens.

pub(crate) mod berger;
pub(crate) mod dutch;
mod field;
pub(crate) mod lots;
mod preference;
mod reasons;

pub(crate) use field::{Concern, Conditions, Field};
pub(crate) use preference::Strength;
pub(crate) use reasons::{ByeReasons, OpenerReason, Reasons, SeatReasons, SwissReasons};

/// One round, in entrants' places in the start list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// The opener and their opponent, from table 1 down.
    pub tables: Vec<(usize, usize)>,
    /// Who is left over in an odd field.
    pub bye: Option<usize>,
}
