use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};
use utoipa::ToSchema;

use crate::tournament::Format;

/// A way to order those who are level. A higher value is always better.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantNames, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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
}

impl Tiebreak {
    pub(crate) const fn defaults(format: Format) -> &'static [Self] {
        match format {
            Format::RoundRobin => &[Self::SonnebornBerger, Self::DirectEncounter, Self::Wins],
            Format::Swiss => &[Self::Buchholz, Self::SonnebornBerger],
        }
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
