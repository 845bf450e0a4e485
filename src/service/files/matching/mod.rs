//! Finds the people of a file in the register. Where it could be either of two, it does not choose.

mod choices;
mod lookup;
pub(super) mod spellings;
mod verdicts;

use std::collections::{HashMap, HashSet};

use crate::formats::Flaw;
use crate::formats::roster::{Payment, Person};
use crate::model::{Faults, Message, Player, PlayerId, Result, UserId};
use crate::render::Language;
use crate::service::core::FieldError;
use crate::service::players::namesakes::Identity;
use crate::service::players::{self, PlayerDetails};
use crate::store::{self, Conn};
use choices::Choice;
use lookup::{Finding, Lookup};
use verdicts::{Listed, Verdicts};

pub(super) use choices::items_of;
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
    /// The one that a new player keeps, from an export of another register.
    pub uid: Option<String>,
    pub entry: EntryColumns,
    pub verdict: Verdict,
}

/// What a row says about the player's part in an event.
#[derive(Default)]
pub(super) struct EntryColumns {
    pub team: Option<String>,
    pub section: Option<String>,
    pub paid: Option<Payment>,
}

impl Judged {
    /// By the row's own values, as if the register were empty.
    pub(super) fn alone(row: usize, person: &Result<Person, Flaw>) -> Self {
        let refused = |code: &'static str, cause: Message| Self {
            row,
            details: None,
            uid: None,
            entry: EntryColumns::default(),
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
                uid: person.uid.clone(),
                entry: EntryColumns {
                    team: person.team.clone(),
                    section: person.section.clone(),
                    paid: person.paid,
                },
                verdict: Verdict::Create,
            },
            Err(error) => refused("invalid", error.message()),
        }
    }

    pub(super) fn refusal(&self) -> Option<RowRefusal> {
        let Verdict::Refuse { code, cause, .. } = &self.verdict else {
            return None;
        };
        Some(RowRefusal {
            row: self.row,
            code,
            cause: cause.clone(),
        })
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
    let mut chosen = choices::read(chosen.unwrap_or_default())?;
    let mut all: Vec<Judged> = rows
        .iter()
        .filter(|(row, _)| chosen.get(row) != Some(&Choice::Skip))
        .map(|(row, person)| Judged::alone(*row, person))
        .collect();

    follow_uids(conn, &mut all, &mut chosen)?;

    let listed = list(&all, &chosen);
    let people: Vec<&Identity> = listed.iter().map(|listed| &listed.person).collect();
    let lookup = Lookup::load(conn, &people, &chosen)?;
    let findings: Vec<Finding<'_>> = listed
        .iter()
        .map(|listed| lookup.find(&listed.person, listed.choice))
        .collect::<Result<_>>()?;
    let verdicts = Verdicts::on(&listed, &findings, namesakes);

    let described = all.iter_mut().filter(|judged| judged.details.is_some());
    for (judged, (listed, verdict)) in described.zip(listed.into_iter().zip(verdicts)) {
        let mut details = listed.person.details;
        leave_taken_ids(&mut details, &verdict, &lookup);
        judged.details = Some(details);
        judged.verdict = verdict;
    }
    Ok(all)
}

/// A uid that the register knows settles who its row is, unless the caller says otherwise.
fn follow_uids(
    conn: &mut Conn,
    rows: &mut [Judged],
    chosen: &mut HashMap<usize, Choice>,
) -> Result<()> {
    let uids: Vec<&str> = rows
        .iter()
        .filter_map(|judged| judged.uid.as_deref())
        .collect();
    let known = store::players::ids_by_uid(conn, &uids)?;
    let mut seen = HashSet::new();
    for judged in rows {
        if let Some(player) = judged.uid.as_ref().and_then(|uid| known.get(uid)) {
            chosen.entry(judged.row).or_insert(Choice::Player(*player));
        }
        // Someone who adds a player to an export may start from a copy of another's row.
        judged
            .uid
            .take_if(|uid| known.contains_key(uid) || !seen.insert(uid.clone()));
    }
    Ok(())
}

/// A new player goes without the ids that others have. So does a known one, for an external id that
/// only repeats another.
fn leave_taken_ids(details: &mut PlayerDetails, verdict: &Verdict, lookup: &Lookup) {
    for holder in lookup.holders_of(details.ids()) {
        match verdict {
            Verdict::Create => details.leave_ids_to(holder),
            Verdict::Match(player)
                if player.id != holder.id && details.ids().has_repeating_external_id() =>
            {
                details
                    .external_id
                    .take_if(|id| holder.external_id.as_ref() == Some(id));
            }
            Verdict::Match(_) | Verdict::Refuse { .. } => {}
        }
    }
}

/// The rows that describe a player. One that the caller has spoken for gives up the ids that an
/// earlier row has.
fn list(rows: &[Judged], chosen: &HashMap<usize, Choice>) -> Vec<Listed> {
    let mut first_with_id = HashMap::new();
    let mut all = Vec::new();
    for judged in rows {
        let Some(written) = &judged.details else {
            continue;
        };
        let mut details = written.clone();
        let choice = chosen.get(&judged.row).copied();
        let mut shares_id_with = None;
        for (scheme, id) in written.ids().all() {
            let first = *first_with_id.entry((scheme, id)).or_insert(judged.row);
            if first != judged.row && choice.is_some() {
                *details.id_mut(scheme) = None;
            } else if first != judged.row {
                shares_id_with = Some(first);
            }
        }
        all.push(Listed {
            row: judged.row,
            person: Identity::new(details),
            choice,
            shares_id_with,
            has_uid: judged.uid.is_some(),
        });
    }
    all
}

/// Fails, naming every refused row, if there is any.
pub(super) fn require_all(rows: &[Judged]) -> Result<()> {
    refuse_rows(rows.iter().filter_map(Judged::refusal))
}

/// Why a row keeps its whole file from being imported.
#[derive(Clone)]
pub(crate) struct RowRefusal {
    pub row: usize,
    pub code: &'static str,
    pub cause: Message,
}

impl RowRefusal {
    pub(super) fn view(&self, language: Language) -> FieldError {
        FieldError {
            field: format!("rows[{}]", self.row),
            code: self.code,
            detail: language.say(&self.cause),
        }
    }
}

/// Fails, naming them all, if there is any.
pub(super) fn refuse_rows(refusals: impl IntoIterator<Item = RowRefusal>) -> Result<()> {
    let mut faults = Faults::default();
    let mut sentences = Vec::new();
    for RowRefusal { row, code, cause } in refusals {
        faults.add(format!("rows[{row}]"), code, cause.clone());
        sentences.push(
            Message::new("flaw-at")
                .number("line", row)
                .part("value", cause),
        );
    }
    faults
        .finish()
        .map_err(|error| error.saying(Message::new("rows-refused").sentences("rows", sentences)))
}

pub(super) fn details_of(person: Person) -> PlayerDetails {
    PlayerDetails {
        family_name: person.family_name,
        given_name: person.given_name,
        native_name: person.native_name,
        external_id: person.external_id,
        member_number: person.member_number,
        renjunet_id: person.renjunet_id,
        online_name: person.online_name,
        country: person.country,
        club: person.club,
        rating: person.rating,
        rank: person.rank,
        gender: person.gender.and_then(|word| word.parse().ok()),
        birth_date: person.birth_date,
        birth_year: person.birth_year,
        email: person.email,
        phone: person.phone,
        member_until: person.member_until,
    }
}
