//! Finds the people of a file in the register. Where it could be either of two, it does not choose.

mod choices;
mod likeness;
mod lookup;
mod repeats;

use crate::formats::Flaw;
use crate::formats::roster::Person;
use crate::model::{Faults, Message, Player, PlayerId, Result, UserId};
use crate::service::players::{self, PlayerDetails};
use crate::store::Conn;
use choices::Choice;
use repeats::EarlierRows;

pub(super) use likeness::resemble;

/// How to take two new people of one name whose details do not differ.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Namesakes {
    /// One person may have been listed twice.
    MayBeOne,
    /// The file or the caller tells them apart.
    AreDistinct,
}

pub(super) enum Verdict {
    Create,
    Match(Box<Player>),
    Refuse { code: &'static str, cause: Message },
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
            verdict: Verdict::Refuse { code, cause },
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
pub(super) fn judge(
    conn: &mut Conn,
    rows: &[(usize, Result<Person, Flaw>)],
    chosen: Option<&str>,
    namesakes: Namesakes,
) -> Result<Vec<Judged>> {
    let chosen = choices::read(chosen.unwrap_or_default())?;
    let mut earlier_rows = EarlierRows::default();
    let mut all = Vec::new();
    for (row, person) in rows {
        let choice = chosen.get(row).copied();
        if choice == Some(Choice::Skip) {
            continue;
        }

        let mut judged = Judged::alone(*row, person);
        if let Some(details) = &judged.details {
            let namesakes = match choice {
                Some(_) => Namesakes::AreDistinct,
                None => namesakes,
            };
            let verdict = lookup::find(conn, *row, details, choice)?;
            judged.verdict = earlier_rows.admit(*row, details, namesakes, verdict);
        }
        all.push(judged);
    }
    Ok(all)
}

/// Fails, naming every refused row, if there is any.
pub(super) fn require_all(rows: &[Judged]) -> Result<()> {
    let mut faults = Faults::default();
    let mut sentences = Vec::new();
    for Judged { row, verdict, .. } in rows {
        if let Verdict::Refuse { code, cause } = verdict {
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
