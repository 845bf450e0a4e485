//! The cards for an event's format, and for what only some formats have.
//!
//! A setting that is fixed, or that the format lacks, has no field. So most fields here are optional.

use serde::Deserialize;

use super::Card;
use super::numbers::{TypedScoring, small_number};
use crate::event::{Fixable, Progress};
use crate::model::{
    Acceleration, ByeValue, EarlyLeavers, EntryId, Faults, Result, Settings, TeamRules,
};
use crate::tournament::Format;
use crate::tournament::matches::TieRule;
use crate::tournament::teams::PrimaryScore;

/// In the order in which they are offered.
pub(in crate::pages::desk) const FORMATS: [Format; 4] = [
    Format::Swiss,
    Format::RoundRobin,
    Format::Knockout,
    Format::Match,
];

/// Who meets at a table.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(in crate::pages::desk) enum Sides {
    Players,
    Teams,
}

impl Sides {
    pub(super) const fn of(settings: &Settings) -> Self {
        match settings.teams {
            Some(_) => Self::Teams,
            None => Self::Players,
        }
    }
}

#[derive(Deserialize)]
pub(super) struct System {
    format: Option<Format>,
    sides: Option<Sides>,
    rounds: Option<i32>,
    cycles: Option<u8>,
    games_per_pairing: Option<i32>,
}

impl Card for System {
    const TITLE: &str = "format";

    fn write(&self, settings: &mut Settings, progress: &Progress) -> Result<()> {
        let format = self.format.unwrap_or(settings.format);
        let sides = self.sides.unwrap_or(Sides::of(settings));
        if sides == Sides::Teams && !format.has_bracket() {
            make_team_event(settings);
        } else {
            make_individual_event(settings);
            if let Some(games) = self.games_per_pairing {
                settings.games_per_pairing = small_number(games);
            }
        }

        settings.format = format;
        if format != Format::Swiss {
            settings.rounds = None;
        } else if self.rounds.is_some() || progress.is_open(Fixable::Rounds) {
            settings.rounds = self.rounds;
        }
        if format == Format::RoundRobin {
            settings.cycles = self.cycles.unwrap_or(settings.cycles);
        }
        Ok(())
    }
}

fn make_team_event(settings: &mut Settings) {
    settings.teams.get_or_insert_default();
    settings.games_per_pairing = 1;
    settings.registration_open = false;
}

fn make_individual_event(settings: &mut Settings) {
    // The service itself replaces tie-breaks that nobody chose.
    if settings.tiebreaks != settings.default_tiebreaks() {
        settings
            .tiebreaks
            .retain(|tiebreak| !tiebreak.is_for_teams());
    }
    settings.teams = None;
}

#[derive(Deserialize)]
pub(super) struct Pairing {
    first_table: Option<i32>,
    top_seed_opens: Option<bool>,
    acceleration: Option<Acceleration>,
    late_entry_bye: Option<ByeValue>,
    early_leavers: Option<EarlyLeavers>,
    #[serde(default)]
    matches: MatchFields,
}

#[derive(Default, Deserialize)]
struct MatchFields {
    tie: Option<TieRule>,
    holder_entry_id: Option<EntryId>,
    playoff_games: Option<u8>,
    third_place: Option<bool>,
}

impl Card for Pairing {
    const TITLE: &str = "card-pairing";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        settings.first_table = self.first_table;
        // A bracket without this setting lets the higher seed open.
        if self.top_seed_opens != Some(settings.top_seed_opens.unwrap_or(true)) {
            settings.top_seed_opens = self.top_seed_opens.or(settings.top_seed_opens);
        }
        settings.acceleration = self.acceleration.unwrap_or(settings.acceleration);
        settings.late_entry_bye = self.late_entry_bye.unwrap_or(settings.late_entry_bye);
        settings.early_leavers = self.early_leavers.unwrap_or(settings.early_leavers);

        let sent = &self.matches;
        let matches = &mut settings.matches;
        if let Some(tie) = sent.tie {
            matches.tie = tie;
            matches.holder_entry_id = sent.holder_entry_id.filter(|_| tie == TieRule::Holder);
        }
        matches.playoff_games = sent.playoff_games.unwrap_or(matches.playoff_games);
        matches.third_place = sent.third_place.unwrap_or(matches.third_place);
        Ok(())
    }
}

#[derive(Deserialize)]
pub(super) struct Teams {
    #[serde(default)]
    teams: TeamFields,
}

#[derive(Default, Deserialize)]
struct TeamFields {
    boards: Option<i32>,
    reserves: Option<i32>,
    empty_boards: Option<i32>,
    lineup_minutes: Option<i32>,
    primary: Option<PrimaryScore>,
    #[serde(default)]
    match_points: TypedScoring,
}

impl Card for Teams {
    const TITLE: &str = "teams";

    fn write(&self, settings: &mut Settings, progress: &Progress) -> Result<()> {
        let sent = &self.teams;
        let old = settings.teams.unwrap_or_default();
        let mut faults = Faults::default();
        let mut size = |field: &str, typed: Option<i32>, old: u8| {
            let is_left_blank = typed.is_none() && progress.is_open(Fixable::TeamSize);
            faults.require(!is_left_blank, field, "required");
            typed.map_or(old, small_number)
        };
        let mut teams = TeamRules {
            boards: size("teams.boards", sent.boards, old.boards),
            reserves: size("teams.reserves", sent.reserves, old.reserves),
            empty_boards: size("teams.empty_boards", sent.empty_boards, old.empty_boards),
            lineup_minutes: sent.lineup_minutes.unwrap_or(0),
            ..old
        };
        if let Some(primary) = sent.primary {
            teams.primary = primary;
            teams.match_points = sent.match_points.read(&mut faults, "teams.match_points");
        }
        settings.teams = Some(teams);
        faults.finish()
    }
}
