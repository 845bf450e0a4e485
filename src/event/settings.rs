//! When each of an event's settings can still change. One that is not named here always can.

use super::{EventState, PairedRound, require_room};
use crate::model::{Code, Error, Game, Message, Result, Settings};

/// How far an event has come. Each of these fixes some settings.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
enum Milestone {
    /// It has an entry.
    Entered,
    /// Round 1 is paired.
    Paired,
    /// A late entry has missed a round.
    Missed,
    /// A game has a record.
    Recorded,
    /// A round is locked.
    Locked,
    Finished,
}

impl EventState {
    /// The new settings must be within their bounds already.
    pub(crate) fn change_settings(&mut self, new: Settings) -> Result<()> {
        let old = self.settings();
        // An entry that was removed after a setting named it does not hold up other changes.
        new.check_entries_named(|entry| self.roster.contains(entry) || old.names_entry(entry))?;
        self.require_changeable(&new)?;
        require_room(new.format, self.roster.entries().len())?;
        self.event.revise().configure(new);
        self.keep_groups_apart();
        Ok(())
    }

    fn require_changeable(&self, new: &Settings) -> Result<()> {
        use Milestone::{Entered, Finished, Locked, Missed, Paired, Recorded};

        let old = self.settings();
        macro_rules! fixed_once {
            ($milestone:ident: $($field:ident),*) => {$(
                if old.$field != new.$field && self.has_reached($milestone) {
                    return Err(setting_fixed(stringify!($field), $milestone));
                }
            )*};
        }

        fixed_once!(Paired: format, matches);
        let squads = |settings: &Settings| {
            settings
                .teams
                .map(|teams| (teams.boards, teams.reserves, teams.empty_boards))
        };
        if squads(old) != squads(new) && self.has_reached(Entered) {
            return Err(setting_fixed("teams", Entered));
        }
        let scores = |settings: &Settings| {
            settings
                .teams
                .map(|teams| (teams.primary, teams.match_points))
        };
        if scores(old) != scores(new) && (self.has_reached(Locked) || self.has_reached(Finished)) {
            return Err(setting_fixed("teams", Locked));
        }
        fixed_once!(Paired: cycles, games_per_pairing, top_seed_opens, acceleration);
        fixed_once!(Missed: late_entry_bye);
        fixed_once!(Locked: scoring);
        fixed_once!(Finished: early_leavers);
        fixed_once!(Recorded: opening_rule);
        if new.rounds.is_some_and(|rounds| rounds < self.last_paired()) {
            return Err(setting_fixed("rounds", "later_rounds"));
        }
        fixed_once!(Finished: rounds, scoring, tiebreaks, unplayed, unrated_rating);
        Ok(())
    }

    fn has_reached(&self, milestone: Milestone) -> bool {
        let entries = self.roster.entries();
        match milestone {
            Milestone::Entered => !entries.is_empty(),
            Milestone::Paired => !self.rounds.is_empty(),
            Milestone::Missed => {
                self.last_published() > 0 && entries.iter().any(|entry| entry.first_round > 1)
            }
            Milestone::Recorded => self
                .rounds
                .iter()
                .flat_map(PairedRound::active_games)
                .any(Game::has_record),
            Milestone::Locked => self.rounds.iter().any(|paired| paired.round.locked),
            Milestone::Finished => self.event.is_finished(),
        }
    }
}

/// `why` is translated by the message `fixed-{why}`.
fn setting_fixed(field: &str, why: impl std::fmt::Display) -> Error {
    Code::SettingFixed.with(|message| {
        message
            .text("field", field)
            .part("why", Message::term("fixed", why))
    })
}
