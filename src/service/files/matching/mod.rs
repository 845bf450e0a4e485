//! Finds the people of a file in the register. Where it could be either of two, it does not choose.

mod choices;
mod lookup;
mod verdicts;

use std::collections::HashMap;

use crate::formats::Flaw;
use crate::formats::roster::Person;
use crate::model::{Faults, Message, Player, PlayerId, Result, UserId};
use crate::service::players::namesakes::Identity;
use crate::service::players::{self, PlayerDetails};
use crate::store::Conn;
use choices::Choice;
use lookup::{Finding, Lookup};
use verdicts::{Listed, Verdicts};

pub(super) use lookup::resemble;

/// How to take two new people of like names whose details do not differ.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Namesakes {
    /// One person may have been listed twice, and a row can be skipped.
    MayBeOne,
    /// Each row is a person of their own, and none can be skipped.
    AreDistinct,
}

pub(super) enum Verdict {
    Create,
    Match(Box<Player>),
    Refuse {
        code: &'static str,
        cause: Message,
        /// The registered players whom the row may stand for.
        candidates: Vec<Player>,
    },
}

/// A row of a file, and what is to be done with it.
pub(super) struct Judged {
    pub row: usize,
    /// `None` if the row does not describe a player.
    pub details: Option<PlayerDetails>,
    pub team: Option<String>,
    pub verdict: Verdict,
}

impl Judged {
    /// By the row's own values, as if the register were empty.
    pub(super) fn alone(row: usize, person: &Result<Person, Flaw>) -> Self {
        let refused = |code: &'static str, cause: Message| Self {
            row,
            details: None,
            team: None,
            verdict: Verdict::Refuse {
                code,
                cause,
                candidates: Vec::new(),
            },
        };
        let person = match person {
            Ok(person) => person,
            Err(flaw) => {
                let cause = Message::term("flaw", flaw.code).text("value", &flaw.value);
                return refused(flaw.code, cause);
            }
        };
        match details_of(person.clone()).checked() {
            Ok(details) => Self {
                row,
                details: Some(details),
                team: person.team.clone(),
                verdict: Verdict::Create,
            },
            Err(error) => refused("invalid", error.message()),
        }
    }

    /// The player that the row stands for, who is registered now if need be.
    pub(super) fn settle(&self, conn: &mut Conn, by: UserId) -> Result<PlayerId> {
        if let Verdict::Match(player) = &self.verdict {
            return Ok(player.id);
        }
        let details = self.details.clone().unwrap_or_default();
        Ok(players::register(conn, by, details)?.id)
    }
}

/// `chosen` is a list such as `5:12,7:new,9:skip`. The rows that it skips are left out.
/// It only reads, with a few queries however many rows there are.
pub(super) fn judge(
    conn: &mut Conn,
    rows: &[(usize, Result<Person, Flaw>)],
    chosen: Option<&str>,
    namesakes: Namesakes,
) -> Result<Vec<Judged>> {
    let chosen = choices::read(chosen.unwrap_or_default())?;
    let mut all: Vec<Judged> = rows
        .iter()
        .filter(|(row, _)| chosen.get(row) != Some(&Choice::Skip))
        .map(|(row, person)| Judged::alone(*row, person))
        .collect();

    let listed = list(&all, &chosen);
    let people: Vec<&Identity> = listed.iter().map(|listed| &listed.person).collect();
    let lookup = Lookup::load(conn, &people, &chosen)?;
    let findings: Vec<Finding<'_>> = listed
        .iter()
        .map(|listed| lookup.find(&listed.person, listed.choice))
        .collect::<Result<_>>()?;
    let verdicts = Verdicts::on(&listed, &findings, namesakes);

    let described = all.iter_mut().filter(|judged| judged.details.is_some());
    let outcomes = listed.into_iter().zip(findings).zip(verdicts);
    for (judged, ((listed, finding), verdict)) in described.zip(outcomes) {
        let mut details = listed.person.details;
        if let (Finding::IdHeldBy(_), Verdict::Create) = (finding, &verdict) {
            details.external_id = None;
        }
        judged.details = Some(details);
        judged.verdict = verdict;
    }
    Ok(all)
}

/// The rows that describe a player. One that the caller has spoken for gives up an external id that
/// an earlier row has.
fn list(rows: &[Judged], chosen: &HashMap<usize, Choice>) -> Vec<Listed> {
    let mut first_with_id = HashMap::new();
    let mut all = Vec::new();
    for Judged { row, details, .. } in rows {
        let Some(mut details) = details.clone() else {
            continue;
        };
        let choice = chosen.get(row).copied();
        let mut shares_id_with = None;
        if let Some(id) = details.external_id.clone() {
            let first = *first_with_id.entry(id).or_insert(*row);
            if first != *row && choice.is_some() {
                details.external_id = None;
            } else if first != *row {
                shares_id_with = Some(first);
            }
        }
        all.push(Listed {
            row: *row,
            person: Identity::new(details),
            choice,
            shares_id_with,
        });
    }
    all
}

/// Fails, naming every refused row, if there is any.
pub(super) fn require_all(rows: &[Judged]) -> Result<()> {
    let mut faults = Faults::default();
    let mut sentences = Vec::new();
    for Judged { row, verdict, .. } in rows {
        if let Verdict::Refuse { code, cause, .. } = verdict {
            faults.add(format!("rows[{row}]"), code, cause.clone());
            let sentence = Message::new("flaw-at")
                .number("line", *row)
                .part("value", cause.clone());
            sentences.push(sentence);
        }
    }
    faults
        .finish()
        .map_err(|error| error.saying(Message::new("rows-refused").sentences("rows", sentences)))
}

fn details_of(person: Person) -> PlayerDetails {
    PlayerDetails {
        family_name: person.family_name,
        given_name: person.given_name,
        native_name: person.native_name,
        external_id: person.external_id,
        country: person.country,
        club: person.club,
        rating: person.rating,
        rank: person.rank,
        gender: person.gender.and_then(|word| word.parse().ok()),
        birth_date: person.birth_date,
        birth_year: person.birth_year,
        email: person.email,
        phone: person.phone,
    }
}
