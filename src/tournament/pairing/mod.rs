//! Who meets whom, and who opens.

pub(crate) mod berger;

/// One round, in entrants' places in the start list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// The opener and their opponent, from table 1 down.
    pub tables: Vec<(usize, usize)>,
    /// Who is left over in an odd field.
    pub bye: Option<usize>,
}

/// Why a table is as it is.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Reasons {
    pub by_hand: bool,
}
