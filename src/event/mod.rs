//! One event in memory, and every decision about it.
//!
//! Nothing here knows a database, a clock or who is asking. A use case loads an [`EventState`], calls
//! one of its methods with the time if that matters, lets it [`settle`](EventState::settle), and saves
//! what has changed. A method that refuses may leave the state half changed, so the caller drops it.

mod absences;
mod adjustments;
mod admission;
mod agenda;
mod cases;
mod check_in;
mod contenders;
mod delay;
mod drafts;
mod entry_details;
mod fingerprints;
mod finish;
mod forfeits;
mod format;
mod games;
mod history;
mod jurisdiction;
mod lineups;
mod losses;
mod lots;
mod numbered_moves;
mod overturn;
mod paired_round;
mod placings;
mod play;
mod playoffs;
mod prospects;
mod published;
mod qualifiers;
mod record;
mod remedies;
mod requests;
mod roster;
mod round_edit;
mod round_warnings;
mod rulings;
mod schedule;
mod seating;
mod seen_record;
mod settings;
mod settle;
mod start_numbers;
mod state;
mod teams;
mod terms;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

pub(crate) use absences::OpenGames;
pub(crate) use admission::{EligibilityIs, NewEntry, Register};
pub(crate) use agenda::{CheckInCount, NextStep};
pub(crate) use cases::{Case, Claim, Conflict};
pub(crate) use check_in::Attendance;
pub(crate) use contenders::{Contender, Prospect, Successor};
pub(crate) use drafts::PairingMethod;
pub(crate) use entry_details::EntryDetails;
pub(crate) use finish::Ending;
pub(crate) use forfeits::GivenResult;
pub(crate) use format::{Rematches, require_room, total_rounds};
pub(crate) use jurisdiction::GameRemedies;
pub(crate) use lineups::LineupAuthor;
pub(crate) use losses::Losses;
pub(crate) use lots::LotsRequest;
pub(crate) use numbered_moves::{NumberedMove, actions_through_move, numbered_moves};
pub(crate) use paired_round::{PairedRound, Table, names_by_side};
pub(crate) use placings::{Placing, Placings};
pub(crate) use play::{Recorder, SeatedGame};
pub(crate) use prospects::{Entrance, Prospects};
pub(crate) use published::{ImportedTable, RoundLock};
pub(crate) use qualifiers::{Qualification, Seeding};
pub(crate) use record::{Replay, ResultsAre};
pub(crate) use remedies::ChangedGame;
pub(crate) use roster::Roster;
pub(crate) use round_edit::{HandTable, RoundEdit, TableNumber};
pub(crate) use rulings::{Judgement, LaterPlay};
pub(crate) use schedule::RoundTimes;
pub(crate) use seating::{Hall, NewBye, NewTable, Seating};
pub(crate) use settings::{Fixable, Progress};
pub(crate) use state::EventState;
pub(crate) use teams::Team;
pub(crate) use terms::{Terms, check_record_length};
pub(crate) use turn::Turn;
