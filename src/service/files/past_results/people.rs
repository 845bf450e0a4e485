//! Who the names of a table are, with what the caller has said of them.

use std::collections::{HashMap, HashSet};

use super::editions::Edition;
use crate::formats::results::past::{PastGame, PastResults};
use crate::model::{Message, PlayerId, Result, fault};
use crate::rules::Seat;
use crate::service::files::matching::spellings::{
    self, Answer, Doubt, Identified, RegisteredNames, Who,
};
use crate::service::files::matching::{self, RowRefusal};
use crate::service::players::namesakes::{Identity, describe};
use crate::store::Conn;

/// The option `rows`.
#[derive(Default)]
pub(super) struct Choices {
    pub skipped: HashSet<usize>,
    /// Each about a row and, if it says so, one of that row's two names.
    answers: Vec<(usize, Option<Seat>, Answer)>,
}

impl Choices {
    /// From a list such as `5:12,7.2:new,8.1:same,9:skip`.
    pub(super) fn read(list: &str) -> Result<Self> {
        let mut choices = Self::default();
        for item in matching::items_of(list) {
            item.and_then(|(place, word)| choices.add(&place, &word))
                .ok_or_else(|| fault("rows", "bad_name_choices"))?;
        }
        Ok(choices)
    }

    fn add(&mut self, place: &str, word: &str) -> Option<()> {
        let (row, seat) = match place.split_once('.') {
            None => (place, None),
            Some((row, "1")) => (row, Some(Seat::First)),
            Some((row, "2")) => (row, Some(Seat::Second)),
            Some(_) => return None,
        };
        let row = row.parse().ok()?;
        let answer = match word {
            "skip" => {
                self.skipped.insert(row);
                return Some(());
            }
            "new" => Answer::New,
            "same" => Answer::Same,
            id => Answer::Player(PlayerId(id.parse().ok()?)),
        };
        self.answers.push((row, seat, answer));
        Some(())
    }
}

/// One spelling of a name.
pub(super) struct Spelling {
    pub name: String,
    /// Where it first stands.
    pub row: usize,
    seat: Seat,
    pub who: Option<Who>,
    pub doubt: Option<Doubt>,
}

impl Spelling {
    /// As the option `rows` names it.
    pub(super) fn place(&self) -> String {
        match self.seat {
            Seat::First => format!("{}.1", self.row),
            Seat::Second => format!("{}.2", self.row),
        }
    }
}

/// Equal for all the spellings of one person.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum PersonKey {
    Known(PlayerId),
    /// By the place of their first spelling. An unanswered doubt counts as someone new.
    New(usize),
}

pub(super) struct People {
    /// In the order in which they first stand in the table.
    pub spellings: Vec<Spelling>,
    /// From a place in the reader's list of people to one in `spellings`.
    places: HashMap<usize, usize>,
    pub refusals: Vec<RowRefusal>,
}

impl People {
    /// Only those of these events are looked for.
    pub(super) fn find(
        conn: &mut Conn,
        results: &PastResults,
        editions: &[Edition],
        choices: &Choices,
    ) -> Result<Self> {
        let mut games: Vec<&PastGame> =
            editions.iter().flat_map(|edition| &edition.games).collect();
        games.sort_by_key(|game| game.row);
        let mut people = Self {
            spellings: Vec::new(),
            places: HashMap::new(),
            refusals: Vec::new(),
        };
        let identities = people.collect_spellings(results, &games);

        let register = RegisteredNames::load(conn)?;
        let mut found = spellings::identify(conn, &identities, &register, &HashMap::new())?;
        if !choices.answers.is_empty() {
            let answers = people.answers(&games, choices, &found);
            found = spellings::identify(conn, &identities, &register, &answers)?;
        }
        for (spelling, Identified { who, doubt }) in people.spellings.iter_mut().zip(found) {
            spelling.who = who;
            spelling.doubt = doubt;
        }
        let unanswered = people
            .spellings
            .iter()
            .filter(|spelling| spelling.who.is_none());
        let questions: Vec<_> = unanswered
            .filter_map(|spelling| people.question(spelling))
            .collect();
        people.refusals.extend(questions);
        Ok(people)
    }

    fn collect_spellings(&mut self, results: &PastResults, games: &[&PastGame]) -> Vec<Identity> {
        let mut identities = Vec::new();
        for game in games {
            for (written, seat) in game.players().zip([Seat::First, Seat::Second]) {
                if *self.places.entry(written).or_insert(self.spellings.len())
                    < self.spellings.len()
                {
                    continue;
                }
                let details = matching::details_of(results.people[written].clone());
                if let Err(error) = details.clone().checked() {
                    self.refusals.push(RowRefusal {
                        row: game.row,
                        code: "invalid",
                        cause: error.message(),
                    });
                }
                self.spellings.push(Spelling {
                    name: details.name(),
                    row: game.row,
                    seat,
                    who: None,
                    doubt: None,
                });
                identities.push(Identity::new(details));
            }
        }
        identities
    }

    /// An answer that names only a row is about the name in it that is in doubt.
    fn answers(
        &self,
        games: &[&PastGame],
        choices: &Choices,
        unanswered: &[Identified],
    ) -> HashMap<usize, Answer> {
        let mut answers = HashMap::new();
        for (row, seat, answer) in &choices.answers {
            let Ok(index) = games.binary_search_by_key(row, |game| game.row) else {
                continue;
            };
            let both: Vec<usize> = games[index]
                .players()
                .map(|written| self.places[&written])
                .collect();
            let meant = match seat {
                Some(Seat::First) => both.first(),
                Some(Seat::Second) => both.get(1),
                None => both
                    .iter()
                    .find(|place| unanswered[**place].doubt.is_some())
                    .or(both.first()),
            };
            answers.extend(meant.map(|place| (*place, *answer)));
        }
        answers
    }

    /// Whom it may stand for, each with the answer that says so: `Tamm Mari (#12) (5.1:12)`.
    pub(super) fn alternatives(&self, spelling: &Spelling) -> Vec<String> {
        let Some(doubt) = &spelling.doubt else {
            return Vec::new();
        };
        let place = spelling.place();
        let registered = doubt.candidates.iter();
        let registered =
            registered.map(|player| format!("{} ({place}:{})", describe(player), player.id));
        let other = doubt
            .spelling
            .map(|other| format!("{} ({place}:same)", self.spellings[other].name));
        registered.chain(other).collect()
    }

    fn question(&self, spelling: &Spelling) -> Option<RowRefusal> {
        spelling.doubt.as_ref()?;
        Some(RowRefusal {
            row: spelling.row,
            code: "ambiguous_player",
            cause: Message::new("row-who_is_it")
                .text("name", &spelling.name)
                .texts("players", self.alternatives(spelling))
                .text("place", spelling.place()),
        })
    }

    /// `written` is a place in the reader's list of people.
    pub(super) fn spelling(&self, written: usize) -> &Spelling {
        &self.spellings[self.places[&written]]
    }

    pub(super) fn key(&self, written: usize) -> PersonKey {
        self.key_at(self.places[&written])
    }

    /// Of the spelling at that place.
    pub(super) fn key_at(&self, place: usize) -> PersonKey {
        match &self.spellings[place].who {
            Some(Who::Known(player)) => PersonKey::Known(player.id),
            Some(Who::SameAs(first)) => PersonKey::New(*first),
            Some(Who::New(_)) | None => PersonKey::New(place),
        }
    }
}
