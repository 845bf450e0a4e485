//! Finds the people of a file in the register. Where it could be either of two, it does not choose.

use std::collections::HashMap;

use crate::formats::Flaw;
use crate::formats::roster::Person;
use crate::model::{Faults, Message, Player, PlayerId, Result, UserId, fault, fold, printed_name};
use crate::service::players as register;
use crate::service::players::PlayerDetails;
use crate::store::{Conn, players};

/// What the caller has said of a row.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Player(PlayerId),
    New,
    Skip,
}

pub(super) enum Verdict {
    Create,
    Match(Box<Player>),
    /// With the code of its cause.
    Refuse(&'static str, Message),
}

pub(super) struct Judged {
    pub row: usize,
    pub details: Option<PlayerDetails>,
    pub team: Option<String>,
    pub verdict: Verdict,
}

impl Judged {
    /// The player that the row stands for, who is registered now if need be.
    pub(super) fn settle(&self, conn: &mut Conn, by: UserId) -> Result<PlayerId> {
        match &self.verdict {
            Verdict::Match(player) => Ok(player.id),
            _ => Ok(register::register(conn, by, self.details.clone().unwrap_or_default())?.id),
        }
    }
}

/// `choices` is a list such as `5:12,7:new,9:skip`. With `are_numbered`, the file itself tells namesakes apart.
pub(super) fn judge(
    conn: &mut Conn,
    rows: &[(usize, Result<Person, Flaw>)],
    choices: Option<&str>,
    are_numbered: bool,
) -> Result<Vec<Judged>> {
    let choices = read_choices(choices.unwrap_or_default())
        .ok_or_else(|| fault("rows", "bad_row_choices"))?;
    let (mut judged, mut seen) = (Vec::new(), Seen::default());
    for (row, person) in rows
        .iter()
        .filter(|(row, _)| choices.get(row) != Some(&Choice::Skip))
    {
        let choice = choices.get(row).copied();
        let details = checked(person);
        let verdict = match &details {
            Ok(details) => seen.admit(
                *row,
                details,
                are_numbered || choice.is_some(),
                find(conn, *row, details, choice)?,
            ),
            Err((code, message)) => Verdict::Refuse(code, message.clone()),
        };
        judged.push(Judged {
            row: *row,
            details: details.ok(),
            team: person.as_ref().ok().and_then(|person| person.team.clone()),
            verdict,
        });
    }
    Ok(judged)
}

pub(super) fn require_all(rows: &[Judged]) -> Result<()> {
    let mut faults = Faults::default();
    for Judged { row, verdict, .. } in rows {
        if let Verdict::Refuse(code, message) = verdict {
            faults.add(format!("rows[{row}]"), code, message.clone());
        }
    }
    faults.finish().map_err(|error| {
        error.saying(Message::new("rows-refused").sentences(
            "rows",
            rows.iter().filter_map(|judged| {
                match &judged.verdict {
                    Verdict::Refuse(_, cause) => Some(
                        Message::new("flaw-at")
                            .number("line", judged.row)
                            .part("value", cause.clone()),
                    ),
                    _ => None,
                }
            }),
        ))
    })
}

fn read_choices(list: &str) -> Option<HashMap<usize, Choice>> {
    let choice = |item: &str| {
        let (row, word) = item.split_once(':')?;
        let choice = match word.trim() {
            "new" => Choice::New,
            "skip" => Choice::Skip,
            id => Choice::Player(PlayerId(id.parse().ok()?)),
        };
        Some((row.trim().parse().ok()?, choice))
    };
    list.split(',')
        .filter(|item| !item.trim().is_empty())
        .map(choice)
        .collect()
}

pub(super) fn checked(
    person: &Result<Person, Flaw>,
) -> Result<PlayerDetails, (&'static str, Message)> {
    let person = person.clone().map_err(|flaw| {
        (
            flaw.code,
            Message::term("flaw", flaw.code).text("value", flaw.value),
        )
    })?;
    let Person {
        family_name,
        given_name,
        native_name,
        external_id,
        country,
        club,
        rating,
        rank,
        birth_date,
        birth_year,
        email,
        phone,
        ..
    } = person;
    let gender = person.gender.and_then(|word| word.parse().ok());
    let details = PlayerDetails {
        family_name,
        given_name,
        native_name,
        external_id,
        country,
        club,
        rating,
        rank,
        gender,
        birth_date,
        birth_year,
        email,
        phone,
    };
    details
        .checked()
        .map_err(|error| ("invalid", error.message()))
}

fn name(details: &PlayerDetails) -> String {
    printed_name(&details.family_name, details.given_name.as_deref())
}

/// Whether two of one name can be told apart.
fn differ(one: &PlayerDetails, other: &PlayerDetails) -> bool {
    fn unequal<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
        one.zip(other).is_some_and(|(one, other)| one != other)
    }
    let native = |details: &PlayerDetails| {
        details
            .native_name
            .as_deref()
            .map(|name| fold(name).replace(' ', ""))
    };
    unequal(one.external_id.as_ref(), other.external_id.as_ref())
        || unequal(one.birth_date, other.birth_date)
        || unequal(one.birth_year, other.birth_year)
        || unequal(one.gender, other.gender)
        || unequal(native(one), native(other))
}

/// Whether the two share a word of their names, in any script.
pub(super) fn resemble(details: &PlayerDetails, player: &Player) -> bool {
    let names = fold(&format!(
        "{} {}",
        name(details),
        details.native_name.as_deref().unwrap_or_default()
    ));
    names
        .split_whitespace()
        .any(|word| player.search_key.split(' ').any(|known| known == word))
}

fn find(
    conn: &mut Conn,
    row: usize,
    details: &PlayerDetails,
    choice: Option<Choice>,
) -> Result<Verdict> {
    let refuse = |code, players: &[Player]| {
        let describe = |player: &Player| {
            format!(
                "{} (#{})",
                [
                    Some(player.name()),
                    player.country.clone(),
                    player.club.clone()
                ]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" · "),
                player.id
            )
        };
        let first = players.first().map(|player| player.id).unwrap_or_default();
        Verdict::Refuse(
            code,
            Message::term("row", code)
                .number("row", row)
                .texts("players", players.iter().map(describe))
                .text("id", first),
        )
    };
    let holder = details
        .external_id
        .as_deref()
        .map(|id| players::with_external_id(conn, id))
        .transpose()?
        .flatten();
    let mut namesakes = match (choice, holder) {
        (Some(Choice::Player(id)), _) => {
            vec![players::find(conn, id)?.ok_or_else(|| fault("rows", "no_such_player"))?]
        }
        (None, Some(holder)) if resemble(details, &holder) => vec![holder],
        (_, Some(holder)) => return Ok(refuse("id_of_another", &[holder])),
        (Some(_), None) => Vec::new(),
        (None, None) => {
            let mut namesakes = players::named(conn, &name(details))?;
            namesakes.retain(|player| !differ(details, &PlayerDetails::of(player)));
            // People do change federations, so two codes only raise the question.
            let code = |country: &Option<String>| {
                country.clone().filter(|code| {
                    code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase())
                })
            };
            if namesakes.iter().any(|player| {
                code(&player.country)
                    .zip(code(&details.country))
                    .is_some_and(|(one, other)| one != other)
            }) {
                return Ok(refuse("ambiguous_player", &namesakes));
            }
            namesakes
        }
    };
    Ok(if namesakes.len() > 1 {
        refuse("ambiguous_player", &namesakes)
    } else {
        namesakes
            .pop()
            .map(Box::new)
            .map_or(Verdict::Create, Verdict::Match)
    })
}

/// The earlier rows, so that nobody comes twice.
#[derive(Default)]
struct Seen {
    players: HashMap<PlayerId, usize>,
    external_ids: HashMap<String, usize>,
    newcomers: HashMap<String, Vec<(usize, PlayerDetails)>>,
}

impl Seen {
    fn admit(
        &mut self,
        row: usize,
        details: &PlayerDetails,
        is_distinct: bool,
        verdict: Verdict,
    ) -> Verdict {
        let by_id = details
            .external_id
            .clone()
            .map(|id| *self.external_ids.entry(id).or_insert(row));
        let by_person = match &verdict {
            Verdict::Refuse(..) => return verdict,
            Verdict::Match(player) => Some(*self.players.entry(player.id).or_insert(row)),
            Verdict::Create => {
                let namesakes = self.newcomers.entry(fold(&name(details))).or_default();
                namesakes.push((row, details.clone()));
                namesakes
                    .iter()
                    .find(|(_, other)| !is_distinct && !differ(details, other))
                    .map(|(row, _)| *row)
            }
        };
        match by_id
            .into_iter()
            .chain(by_person)
            .find(|earlier| *earlier != row)
        {
            Some(earlier) => Verdict::Refuse(
                "repeated",
                Message::new("row-repeated")
                    .number("row", row)
                    .number("earlier", earlier),
            ),
            None => verdict,
        }
    }
}
