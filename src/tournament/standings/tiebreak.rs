use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};
use utoipa::ToSchema;

use crate::tournament::Format;
use crate::tournament::teams::PrimaryScore;

/// A way to order those who are level. A higher value is always better.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    EnumString,
    VariantNames,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tiebreak {
    Buchholz,
    BuchholzCut1,
    BuchholzCut2,
    BuchholzCut3,
    BuchholzMedian1,
    BuchholzMedian2,
    SonnebornBerger,
    DirectEncounter,
    Wins,
    GamesWon,
    Progressive,
    Koya,
    AverageOpponentRating,
    OpponentsBuchholz,
    Playoff,
    MatchPoints,
    GamePoints,
    Board1,
    Board2,
    Board3,
    Board4,
    Board5,
    Board6,
}

impl Tiebreak {
    pub(crate) const fn defaults(format: Format) -> &'static [Self] {
        match format {
            Format::RoundRobin => &[Self::SonnebornBerger, Self::DirectEncounter, Self::Wins],
            Format::Swiss => &[Self::Buchholz, Self::SonnebornBerger],
            Format::Knockout | Format::Match => &[],
        }
    }

    /// As the RIF ranks by game points, and as China does by match points.
    pub(crate) const fn team_defaults(primary: PrimaryScore) -> &'static [Self] {
        match primary {
            PrimaryScore::GamePoints => &[
                Self::MatchPoints,
                Self::Buchholz,
                Self::SonnebornBerger,
                Self::DirectEncounter,
                Self::Board1,
                Self::Board2,
                Self::Board3,
            ],
            PrimaryScore::MatchPoints => &[
                Self::GamePoints,
                Self::SonnebornBerger,
                Self::Board1,
                Self::Board2,
                Self::Board3,
            ],
        }
    }

    /// The board that it looks at, from 0.
    pub(super) fn board(self) -> Option<usize> {
        [
            Self::Board1,
            Self::Board2,
            Self::Board3,
            Self::Board4,
            Self::Board5,
            Self::Board6,
        ]
        .iter()
        .position(|board| *board == self)
    }

    pub(crate) fn is_for_teams(self) -> bool {
        matches!(self, Self::MatchPoints | Self::GamePoints) || self.board().is_some()
    }

    /// The name of each in a table of standings. A second direct encounter is `direct_encounter_2`.
    pub(crate) fn column_names(list: &[Self]) -> Vec<String> {
        let name = |(index, tiebreak): (usize, &Self)| match list[..=index]
            .iter()
            .filter(|other| *other == tiebreak)
            .count()
        {
            1 => tiebreak.to_string(),
            nth => format!("{tiebreak}_{nth}"),
        };
        list.iter().enumerate().map(name).collect()
    }
}
