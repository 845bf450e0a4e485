//! Writes TRF-2026. Three records of our own, which other programs skip, keep what it has no place for.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::About;
use crate::formats::roster::Person;
use crate::rules::Seat;
use crate::tournament::pairing::Conditions;
use crate::tournament::{ByeKind, Format, History, Points, Scoring, SeatResult, Turn};

/// An event of one game a round. Entrants are known by their places, and rounds count from 1.
pub(crate) struct Report {
    pub about: About,
    pub history: History,
    /// Of the next round.
    pub conditions: Conditions,
    pub people: Vec<Person>,
    pub ranks: Vec<Option<usize>>,
    pub withdrawn: Vec<usize>,
    /// By entrant and round: every past bye as the event names it, and those announced.
    pub byes: BTreeMap<(usize, usize), ByeKind>,
    pub kept_apart: Vec<(RangeInclusive<usize>, Vec<usize>)>,
}

fn numbers(places: impl IntoIterator<Item = usize>) -> String {
    places
        .into_iter()
        .map(|place| format!(" {:>4}", place + 1))
        .collect()
}

const fn letter(kind: ByeKind) -> char {
    match kind {
        ByeKind::Pairing => 'U',
        ByeKind::Full => 'F',
        ByeKind::Half => 'H',
        ByeKind::Zero | ByeKind::Rest | ByeKind::Absent | ByeKind::NotEntered => 'Z',
    }
}

/// In four columns, or not at all.
fn points(points: Points) -> String {
    let text = if points.hundredths() % 10 == 0 {
        format!("{:4.1}", f64::from(points))
    } else {
        points.to_string()
    };
    if text.len() > 4 { " ".repeat(4) } else { text }
}

impl Report {
    pub(crate) fn write(&self) -> String {
        let players = (0..self.people.len()).map(|place| self.player(place));
        let lines = self
            .headers()
            .into_iter()
            .chain(players)
            .chain(self.pairing_rules())
            .chain(self.absences());
        lines
            .map(|line| format!("{}\r\n", line.replace(char::is_control, " ").trim_end()))
            .collect()
    }

    fn headers(&self) -> Vec<String> {
        let (about, scoring) = (&self.about, self.history.scoring);
        let system = match (self.history.format, self.conditions.bonuses.is_empty()) {
            (Format::Swiss, true) => "FIDE_DUTCH_2025",
            (Format::Swiss, false) => "FIDE_DUTCH_2025_BAKU",
            _ => "BERGER_ROUNDROBIN",
        };
        let values = [
            ('W', scoring.win),
            ('D', scoring.draw),
            ('L', scoring.loss),
            ('P', scoring.for_bye(ByeKind::Pairing)),
        ];
        let values = values
            .map(|(letter, value)| format!("{letter}{}", points(value)))
            .join("    ");
        let lines = [
            Some(format!("012 {}", about.name)),
            Some(format!("022 {}", about.location)).filter(|_| !about.location.is_empty()),
            about
                .start_date
                .map(|date| format!("042 {}", date.format("%Y/%m/%d"))),
            about
                .end_date
                .map(|date| format!("052 {}", date.format("%Y/%m/%d"))),
            Some(format!("062 {}", self.people.len())),
            Some(format!("142 {}", self.conditions.total_rounds)),
            Some(format!(
                "152 {}",
                if self.conditions.top_seed_opens {
                    'W'
                } else {
                    'B'
                }
            )),
            (scoring != Scoring::default()).then(|| format!("162  {values}")),
            Some(format!("192 {system}")),
            about.opening_rule.map(|rule| format!("XTR {rule}")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn player(&self, place: usize) -> String {
        let person = &self.people[place];
        let fitting = |text: &Option<String>, width| {
            text.clone()
                .filter(|text| text.chars().count() <= width)
                .unwrap_or_default()
        };
        let name = person.given_name.as_ref().map_or_else(
            || person.family_name.clone(),
            |given| format!("{}, {given}", person.family_name),
        );
        let sex = match person.gender {
            Some("male") => 'm',
            Some("female") => 'w',
            _ => ' ',
        };
        let (title, country, id) = (
            fitting(&person.rank, 3),
            fitting(&person.country, 3),
            fitting(&person.external_id, 11),
        );
        let rating = person
            .rating
            .map(|rating| rating.to_string())
            .unwrap_or_default();
        let (score, rank) = (
            points(self.history.score(place)),
            self.ranks[place]
                .map(|rank| rank.to_string())
                .unwrap_or_default(),
        );
        let next = self
            .byes
            .get(&(place, self.history.rounds() + 1))
            .map(|kind| Turn::Bye(*kind));
        let rounds: String = self.history.entrants[place]
            .turns
            .iter()
            .chain(&next)
            .map(cell)
            .collect();
        format!(
            "001 {:>4} {sex}{title:>3} {name:<33.33} {rating:>4} {country:<3} {id:>11} {:10} {score} {rank:>4}{rounds}",
            place + 1,
            ""
        )
    }

    fn pairing_rules(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (bonuses, round) in self.conditions.bonuses.iter().zip(1..) {
            let mut first = 1;
            for run in bonuses.chunk_by(Points::eq) {
                let last = first + run.len() - 1;
                lines.extend((run[0] > Points::ZERO).then(|| {
                    format!(
                        "250      {} {round:>3} {round:>3} {first:>4} {last:>4}",
                        points(run[0])
                    )
                }));
                first = last + 1;
            }
        }
        let apart = self.kept_apart.iter().filter(|(_, group)| group.len() > 1);
        lines.extend(apart.map(|(rounds, group)| {
            format!(
                "260 {:>3} {:>3}{}",
                rounds.start(),
                rounds.end(),
                numbers(group.iter().copied())
            )
        }));
        lines
    }

    fn absences(&self) -> Vec<String> {
        let mut groups: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (&(place, round), &kind) in &self.byes {
            let start = match kind {
                _ if round > self.history.rounds() + 1 => {
                    format!("240 {} {round:>3}", letter(kind))
                }
                ByeKind::Rest | ByeKind::Absent | ByeKind::NotEntered => {
                    format!("XTB {round:>3} {:<11}", kind.to_string())
                }
                _ => continue,
            };
            groups.entry(start).or_default().push(place);
        }
        groups.extend(
            (!self.withdrawn.is_empty()).then(|| ("XTW".to_owned(), self.withdrawn.clone())),
        );
        groups
            .into_iter()
            .map(|(start, places)| start + &numbers(places))
            .collect()
    }
}

fn cell(turn: &Turn) -> String {
    let meeting = match turn {
        Turn::Bye(kind) => return format!("  0000 - {}", letter(*kind)),
        Turn::Meeting(meeting) => meeting,
    };
    let result = meeting
        .finished()
        .next()
        .map_or(' ', |result| match result {
            SeatResult::Win => '1',
            SeatResult::Draw => '=',
            SeatResult::Loss => '0',
            SeatResult::ForfeitWin => '+',
            SeatResult::ForfeitLoss => '-',
        });
    format!(
        "  {:>4} {} {result}",
        meeting.opponent + 1,
        if meeting.seat == Seat::First {
            'w'
        } else {
            'b'
        }
    )
}
