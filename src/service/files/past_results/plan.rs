//! Works out all that an import of past results would do, and finds every refusal, without writing.

use std::collections::{HashMap, HashSet};

use super::editions::{self, Edition};
use super::people::{Choices, People, PersonKey};
use super::rounds::Rounds;
use super::stored::{self, StoredEvents};
use super::{ResultsOptions, build};
use crate::formats::results::past::{PastGame, PastResults};
use crate::model::{EventId, Message, Player, PlayerId, Result, RuleName, Settings, UserId};
use crate::service::files::matching::RowRefusal;
use crate::service::files::matching::spellings::Who;
use crate::service::players;
use crate::store::{self, Conn};

pub(super) struct Plan {
    /// Oldest first.
    pub events: Vec<PlannedEvent>,
    pub people: People,
    /// By row.
    pub refusals: Vec<RowRefusal>,
    /// The newest player of the register that the plan was made for.
    pub newest: PlayerId,
}

pub(super) struct PlannedEvent {
    pub edition: Edition,
    pub fate: Fate,
}

pub(super) enum Fate {
    Create(Box<Settings>, Rounds),
    /// It is here, with all these games.
    Unchanged(EventId),
    /// One of that name and date is here, with other games.
    Differs(EventId),
    Refused,
}

impl Plan {
    pub(super) fn make(
        conn: &mut Conn,
        mut results: PastResults,
        options: &ResultsOptions,
        rule: RuleName,
    ) -> Result<Self> {
        let choices = Choices::read(options.rows.as_deref().unwrap_or_default())?;
        results
            .games
            .retain(|game| !choices.skipped.contains(&game.row));
        results
            .flaws
            .retain(|(row, _)| !choices.skipped.contains(row));

        let stored = StoredEvents::load(conn)?;
        let mut events = Vec::new();
        let mut unseen = Vec::new();
        for edition in editions::split(&results) {
            match stored.imported_from(&edition) {
                Some(id) => events.push(PlannedEvent {
                    edition,
                    fate: Fate::Unchanged(id),
                }),
                None => unseen.push(edition),
            }
        }

        let mut people = People::find(conn, &results, &unseen, &choices)?;
        let flaws = results.flaws.iter().map(|(row, flaw)| RowRefusal {
            row: *row,
            code: flaw.code,
            cause: Message::term("flaw", flaw.code).text("value", &flaw.value),
        });
        let mut plan = Self {
            refusals: flaws.chain(std::mem::take(&mut people.refusals)).collect(),
            newest: store::players::newest(conn)?,
            events,
            people,
        };
        for edition in unseen {
            let fate = match stored.like(&edition) {
                Some(id) => plan.compare(conn, id, &edition, options)?,
                None => plan.arrange(&edition, rule, options),
            };
            plan.events.push(PlannedEvent { edition, fate });
        }
        plan.events
            .sort_by_key(|event| (event.edition.start_date, event.edition.first_row()));
        plan.refusals.sort_by_key(|refusal| refusal.row);
        Ok(plan)
    }

    fn compare(
        &mut self,
        conn: &mut Conn,
        id: EventId,
        edition: &Edition,
        options: &ResultsOptions,
    ) -> Result<Fate> {
        let Some(row) = stored::first_missing_row(conn, id, edition, &self.people)? else {
            return Ok(Fate::Unchanged(id));
        };
        if options.keep_stored != Some(true) {
            let cause = Message::new("row-event_differs").text("event", &edition.name);
            self.refusals.push(RowRefusal {
                row,
                code: "event_differs",
                cause,
            });
        }
        Ok(Fate::Differs(id))
    }

    fn arrange(&mut self, edition: &Edition, rule: RuleName, options: &ResultsOptions) -> Fate {
        let mut rounds = Rounds::of(edition, &self.people);
        if !rounds.refusals.is_empty() {
            self.refusals.append(&mut rounds.refusals);
            return Fate::Refused;
        }
        match build::settings(edition, &rounds, rule, options.first_opened == Some(true)) {
            Ok(settings) => Fate::Create(Box::new(settings), rounds),
            Err(error) => {
                self.refusals.push(RowRefusal {
                    row: edition.first_row(),
                    code: "invalid",
                    cause: error.message(),
                });
                Fate::Refused
            }
        }
    }

    /// Everyone who plays in an event that is to be created. `by` registers the new ones.
    pub(super) fn players(&self, by: UserId) -> Result<HashMap<PersonKey, Player>> {
        let mut all: HashMap<PersonKey, Player> = HashMap::new();
        for (place, spelling) in self.people.spellings.iter().enumerate() {
            let player = match &spelling.who {
                Some(Who::Known(player)) => Player::clone(player),
                Some(Who::New(details)) => players::newcomer(by, *details.clone())?,
                Some(Who::SameAs(_)) | None => continue,
            };
            all.insert(self.people.key_at(place), player);
        }
        let playing = self.playing();
        all.retain(|person, _| playing.contains(person));
        Ok(all)
    }

    pub(super) fn playing(&self) -> HashSet<PersonKey> {
        let events = self
            .events
            .iter()
            .filter(|event| matches!(event.fate, Fate::Create(..) | Fate::Refused));
        let games = events.flat_map(|event| &event.edition.games);
        games
            .flat_map(PastGame::players)
            .map(|written| self.people.key(written))
            .collect()
    }
}
