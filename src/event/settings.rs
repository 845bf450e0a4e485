//! When each of an event's settings can still change. One that is not named here always can.

use strum::{Display, VariantArray};

use super::{EventState, PairedRound, require_room};
use crate::model::{Code, Error, Game, MatchRules, Message, Result, Settings};

/// How far an event has come. Each of these fixes some settings.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Milestone {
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
    /// The last round is locked.
    FinalLocked,
    /// The match for third place has begun.
    ThirdPlaceBegun,
    Finished,
}

/// A setting, or a part of one, that stops changing at some point.
#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Fixable {
    Format,
    /// How a level match is settled.
    #[strum(to_string = "matches")]
    MatchTerms,
    #[strum(to_string = "matches")]
    ThirdPlace,
    /// Whether teams play, and how many players they have.
    #[strum(to_string = "teams")]
    TeamSize,
    #[strum(to_string = "teams")]
    TeamScoring,
    Cycles,
    GamesPerPairing,
    TopSeedOpens,
    Acceleration,
    LateEntryBye,
    Scoring,
    EarlyLeavers,
    OpeningRule,
    Rounds,
    Tiebreaks,
    Unplayed,
    UnratedRating,
}

impl Fixable {
    const fn fixed_by(self) -> &'static [Milestone] {
        use Milestone::{
            Entered, FinalLocked, Finished, Locked, Missed, Paired, Recorded, ThirdPlaceBegun,
        };
        match self {
            Self::Format
            | Self::MatchTerms
            | Self::Cycles
            | Self::GamesPerPairing
            | Self::TopSeedOpens
            | Self::Acceleration => &[Paired],
            Self::ThirdPlace => &[ThirdPlaceBegun, Finished, FinalLocked],
            Self::TeamSize => &[Entered],
            Self::TeamScoring | Self::Scoring => &[Locked, Finished],
            Self::LateEntryBye => &[Missed],
            Self::OpeningRule => &[Recorded],
            Self::EarlyLeavers
            | Self::Rounds
            | Self::Tiebreaks
            | Self::Unplayed
            | Self::UnratedRating => &[Finished],
        }
    }

    fn differs(self, old: &Settings, new: &Settings) -> bool {
        let match_terms = |settings: &Settings| MatchRules {
            third_place: false,
            ..settings.matches
        };
        let team_size = |settings: &Settings| {
            let teams = settings.teams?;
            Some((teams.boards, teams.reserves, teams.empty_boards))
        };
        let team_scoring = |settings: &Settings| {
            let teams = settings.teams?;
            Some((teams.primary, teams.match_points))
        };
        match self {
            Self::Format => old.format != new.format,
            Self::MatchTerms => match_terms(old) != match_terms(new),
            Self::ThirdPlace => old.matches.third_place != new.matches.third_place,
            Self::TeamSize => team_size(old) != team_size(new),
            Self::TeamScoring => team_scoring(old) != team_scoring(new),
            Self::Cycles => old.cycles != new.cycles,
            Self::GamesPerPairing => old.games_per_pairing != new.games_per_pairing,
            Self::TopSeedOpens => old.top_seed_opens != new.top_seed_opens,
            Self::Acceleration => old.acceleration != new.acceleration,
            Self::LateEntryBye => old.late_entry_bye != new.late_entry_bye,
            Self::Scoring => old.scoring != new.scoring,
            Self::EarlyLeavers => old.early_leavers != new.early_leavers,
            Self::OpeningRule => old.opening_rule != new.opening_rule,
            Self::Rounds => old.rounds != new.rounds,
            Self::Tiebreaks => old.tiebreaks != new.tiebreaks,
            Self::Unplayed => old.unplayed != new.unplayed,
            Self::UnratedRating => old.unrated_rating != new.unrated_rating,
        }
    }
}

/// The milestones that an event has reached.
pub(crate) struct Progress(Vec<Milestone>);

impl Progress {
    /// `None` while the setting can change.
    pub(crate) fn why_fixed(&self, setting: Fixable) -> Option<Milestone> {
        let mut milestones = setting.fixed_by().iter().copied();
        milestones.find(|milestone| self.0.contains(milestone))
    }

    pub(crate) fn is_open(&self, setting: Fixable) -> bool {
        self.why_fixed(setting).is_none()
    }

    /// The first setting in which the two differ although it is fixed, and why it is.
    pub(crate) fn obstacle(&self, old: &Settings, new: &Settings) -> Option<(Fixable, Milestone)> {
        Fixable::VARIANTS
            .iter()
            .filter(|setting| setting.differs(old, new))
            .find_map(|setting| Some((*setting, self.why_fixed(*setting)?)))
    }
}

impl EventState {
    /// The new settings must be within their bounds already.
    pub(crate) fn change_settings(&mut self, new: Settings) -> Result<()> {
        let old = self.settings();
        // An entry that was removed after a setting named it does not hold up other changes.
        new.check_entries_named(|entry| self.roster.contains(entry) || old.names_entry(entry))?;
        self.require_changeable(&new)?;
        require_room(new.format, self.roster.entries().len())?;

        let changes_third_place = Fixable::ThirdPlace.differs(old, &new);
        self.event.revise().configure(new);
        self.keep_groups_apart();
        if changes_third_place {
            self.follow_third_place_setting()?;
        }
        Ok(())
    }

    pub(crate) fn progress(&self) -> Progress {
        let all = Milestone::VARIANTS.iter().copied();
        Progress(
            all.filter(|milestone| self.has_reached(*milestone))
                .collect(),
        )
    }

    fn require_changeable(&self, new: &Settings) -> Result<()> {
        if let Some((setting, milestone)) = self.progress().obstacle(self.settings(), new) {
            return Err(setting_fixed(setting, milestone));
        }
        if new.rounds.is_some_and(|rounds| rounds < self.last_paired()) {
            return Err(setting_fixed(Fixable::Rounds, "later_rounds"));
        }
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
            Milestone::FinalLocked => self
                .find_round(self.total_rounds())
                .is_some_and(|paired| paired.round.locked),
            Milestone::ThirdPlaceBegun => self.has_third_place_begun(),
            Milestone::Finished => self.event.is_finished(),
        }
    }
}

/// `why` is translated by the message `fixed-{why}`.
fn setting_fixed(setting: Fixable, why: impl std::fmt::Display) -> Error {
    Code::SettingFixed.with(|message| {
        message
            .text("field", setting)
            .part("why", Message::term("fixed", why))
    })
}
