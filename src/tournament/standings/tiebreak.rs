//! The tie-breaks that an event can choose from, and the lists that it has by default.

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
    BuchholzCuts,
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

/// What a tie-break is worked out from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    /// One entrant's record, whoever they are level with.
    Entrant,
    /// One team's matches or boards, which only a team event has.
    Team,
    /// The games among those who are level.
    LevelGroup,
    /// The records of those who are level, looked into only as far as it takes to part them.
    Comparison,
    /// A play-off or a lot among exactly those who are level.
    SettledTie,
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

    pub(super) const fn basis(self) -> Basis {
        match self {
            Self::Buchholz
            | Self::BuchholzCut1
            | Self::BuchholzCut2
            | Self::BuchholzCut3
            | Self::BuchholzMedian1
            | Self::BuchholzMedian2
            | Self::SonnebornBerger
            | Self::Wins
            | Self::GamesWon
            | Self::Progressive
            | Self::Koya
            | Self::AverageOpponentRating
            | Self::OpponentsBuchholz => Basis::Entrant,
            Self::MatchPoints
            | Self::GamePoints
            | Self::Board1
            | Self::Board2
            | Self::Board3
            | Self::Board4
            | Self::Board5
            | Self::Board6 => Basis::Team,
            Self::DirectEncounter => Basis::LevelGroup,
            Self::BuchholzCuts => Basis::Comparison,
            Self::Playoff => Basis::SettledTie,
        }
    }

    pub(crate) fn is_for_teams(self) -> bool {
        self.basis() == Basis::Team
    }

    /// Direct encounter may come again, since it can part those whom another tie-break left level.
    pub(crate) fn can_follow(self, earlier: &[Self]) -> bool {
        self == Self::DirectEncounter || !earlier.contains(&self)
    }

    /// The name of each in a table of standings. A second direct encounter is `direct_encounter_2`.
    pub(crate) fn column_names(list: &[Self]) -> Vec<String> {
        let mut names = Vec::new();
        for (index, tiebreak) in list.iter().enumerate() {
            let earlier_uses = list[..index]
                .iter()
                .filter(|other| *other == tiebreak)
                .count();
            names.push(match earlier_uses {
                0 => tiebreak.to_string(),
                _ => format!("{tiebreak}_{}", earlier_uses + 1),
            });
        }
        names
    }
}
