//! Writes TRF-2026. Four records of our own, which other programs skip, keep what it has no place for.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::About;
use super::line::{points_field, spell_points};
use super::players::Detail;
use crate::formats::roster::Person;
use crate::rules::Seat;
use crate::tournament::pairing::Conditions;
use crate::tournament::{ByeKind, Format, History, Meeting, Points, Scoring, SeatResult, Turn};

/// An event of one game a round. Entrants are known by their places, and rounds count from 1.
pub(crate) struct Report {
    pub about: About,
    pub history: History,
    /// What the next round is paired under.
    pub conditions: Conditions,
    pub people: Vec<Person>,
    pub ranks: Vec<Option<usize>>,
    pub withdrawn: Vec<usize>,
    /// By entrant and round: every past bye as the event names it, and those announced.
    pub byes: BTreeMap<(usize, usize), ByeKind>,
    /// By entrant and round, the games that count for no rating.
    pub unrated: BTreeSet<(usize, usize)>,
    /// Groups of entrants of whom no two may meet in those rounds.
    pub kept_apart: Vec<(RangeInclusive<usize>, Vec<usize>)>,
}

impl Report {
    pub(crate) fn write(&self) -> String {
        let mut lines = self.header_lines();
        lines.extend((0..self.people.len()).map(|place| self.player_line(place)));
        lines.extend(self.bonus_lines());
        lines.extend(self.kept_apart_lines());
        lines.extend(self.absence_lines());
        lines.extend(self.detail_lines());

        let mut text = String::new();
        for line in lines {
            // Trailing blanks stay, since other programs want every column of a game without a result.
            text += &line.replace(char::is_control, " ");
            text += "\r\n";
        }
        text
    }

    fn header_lines(&self) -> Vec<String> {
        let about = &self.about;
        let mut lines = vec![format!("012 {}", about.name)];
        if !about.location.is_empty() {
            lines.push(format!("022 {}", about.location));
        }
        if let Some(date) = about.start_date {
            lines.push(format!("042 {}", date.format("%Y/%m/%d")));
        }
        if let Some(date) = about.end_date {
            lines.push(format!("052 {}", date.format("%Y/%m/%d")));
        }
        lines.push(format!("062 {}", self.people.len()));
        lines.push(format!("142 {}", self.conditions.total_rounds));

        let colour_of_top_seed = if self.conditions.top_seed_opens {
            'W'
        } else {
            'B'
        };
        lines.push(format!("152 {colour_of_top_seed}"));
        if self.history.scoring != Scoring::default() {
            lines.push(scoring_line(self.history.scoring));
        }
        lines.push(format!("192 {}", self.system()));
        if let Some(rule) = about.opening_rule {
            lines.push(format!("XTR {rule}"));
        }
        lines
    }

    fn system(&self) -> &'static str {
        match self.history.format {
            Format::Swiss if self.conditions.bonuses.is_empty() => "FIDE_DUTCH",
            Format::Swiss => "FIDE_DUTCH_BAKU",
            // TRF has no place for a bracket, and an export refuses one before it comes here.
            Format::RoundRobin | Format::Knockout | Format::Match => "BERGER_ROUNDROBIN",
        }
    }

    fn player_line(&self, place: usize) -> String {
        let person = &self.people[place];
        let start_number = place + 1;
        let sex = match person.gender {
            Some("male") => 'm',
            Some("female") => 'w',
            _ => ' ',
        };
        let title = Detail::Rank.for_columns(person);
        let name = Detail::Name.of(person);
        let rating = number_or_blank(person.rating);
        let country = Detail::Country.for_columns(person);
        let id = Detail::Id.for_columns(person);
        // A date of birth is private.
        let birth = "";
        let score = points_field(self.history.score(place));
        let rank = number_or_blank(self.ranks[place]);

        let mut line = format!(
            "001 {start_number:>4} {sex}{title:>3} {name:<33.33} {rating:>4} {country:<3} \
             {id:>11} {birth:10} {score} {rank:>4}"
        );
        for (turn, round) in self.history.entrants[place].turns.iter().zip(1..) {
            line += &match turn {
                Turn::Bye(kind) => bye_field(*kind),
                Turn::Meeting(meeting) => self.game_field(meeting, place, round),
            };
        }
        if let Some(kind) = self.byes.get(&(place, self.history.rounds() + 1)) {
            line += &bye_field(*kind);
        }
        line
    }

    fn game_field(&self, meeting: &Meeting, place: usize, round: usize) -> String {
        let opponent = meeting.opponent + 1;
        let colour = match meeting.seat {
            Seat::First => 'w',
            Seat::Second => 'b',
        };
        let is_unrated = self.unrated.contains(&(place, round));
        let result = match meeting.finished().next() {
            Some(SeatResult::Win) if is_unrated => 'W',
            Some(SeatResult::Draw) if is_unrated => 'D',
            Some(SeatResult::Loss) if is_unrated => 'L',
            Some(SeatResult::Win) => '1',
            Some(SeatResult::Draw) => '=',
            Some(SeatResult::Loss) => '0',
            Some(SeatResult::ForfeitWin) => '+',
            Some(SeatResult::ForfeitLoss) => '-',
            None => ' ',
        };
        format!("  {opponent:>4} {colour} {result}")
    }

    /// Each detail that its columns could not hold.
    fn detail_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (person, start_number) in self.people.iter().zip(1..) {
            for detail in [Detail::Name, Detail::Rank, Detail::Country, Detail::Id] {
                let text = detail.of(person);
                if !detail.fits(&text) {
                    lines.push(format!("XTP {start_number:>4} {detail:<7} {text}"));
                }
            }
        }
        lines
    }

    /// One line for each run of start numbers with the same virtual points in a round.
    fn bonus_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (bonuses, round) in self.conditions.bonuses.iter().zip(1..) {
            let mut first = 1;
            for run in bonuses.chunk_by(Points::eq) {
                let last = first + run.len() - 1;
                if run[0] > Points::ZERO {
                    let points = points_field(run[0]);
                    lines.push(format!(
                        "250      {points} {round:>3} {round:>3} {first:>4} {last:>4}"
                    ));
                }
                first = last + 1;
            }
        }
        lines
    }

    fn kept_apart_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (rounds, places) in &self.kept_apart {
            if places.len() > 1 {
                let first = rounds.start();
                let last = rounds.end();
                lines.push(format!("260 {first:>3} {last:>3}{}", start_numbers(places)));
            }
        }
        lines
    }

    /// What the players' lines cannot hold: byes after the next round, the exact kinds of byes
    /// without points, who has withdrawn, and a last round that nobody came to.
    fn absence_lines(&self) -> Vec<String> {
        let next_round = self.history.rounds() + 1;
        let mut places_by_prefix: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (&(place, round), &kind) in &self.byes {
            let prefix = match kind {
                _ if round > next_round => format!("240 {} {round:>3}", bye_letter(kind)),
                ByeKind::Rest | ByeKind::Absent | ByeKind::NotEntered => {
                    format!("XTB {round:>3} {:<11}", kind.to_string())
                }
                ByeKind::Pairing | ByeKind::Full | ByeKind::Half | ByeKind::Zero => continue,
            };
            places_by_prefix.entry(prefix).or_default().push(place);
        }

        let mut lines = Vec::new();
        for (prefix, places) in places_by_prefix {
            lines.push(prefix + &start_numbers(&places));
        }
        if !self.withdrawn.is_empty() {
            lines.push(format!("XTW{}", start_numbers(&self.withdrawn)));
        }
        // Otherwise such a round would read as byes that were given in advance.
        let mut last_turns = self
            .history
            .entrants
            .iter()
            .filter_map(|entrant| entrant.turns.last());
        let last_round = self.history.rounds();
        if last_round > 0 && !last_turns.any(Turn::is_paired) {
            lines.push(format!("XTE {last_round:>3}"));
        }
        lines
    }
}

impl Detail {
    fn of(self, person: &Person) -> String {
        match self {
            Self::Name => match &person.given_name {
                Some(given_name) => format!("{}, {given_name}", person.family_name),
                None => person.family_name.clone(),
            },
            Self::Rank => person.rank.clone().unwrap_or_default(),
            Self::Country => person.country.clone().unwrap_or_default(),
            Self::Id => person.external_id.clone().unwrap_or_default(),
        }
    }

    /// Whether the strictest of the other programs reads that text in its columns.
    fn fits(self, text: &str) -> bool {
        let is_code = text.chars().all(|sign| sign.is_ascii_alphanumeric());
        match self {
            Self::Name => text.chars().count() <= 33,
            Self::Rank => is_code && text.len() <= 2,
            Self::Country => is_code && text.len() <= 3,
            Self::Id => text.chars().all(|sign| sign.is_ascii_digit()) && text.len() <= 11,
        }
    }

    /// An id or a code that is cut short would be another one, so it is left out.
    fn for_columns(self, person: &Person) -> String {
        let text = self.of(person);
        if self.fits(&text) {
            text
        } else {
            String::new()
        }
    }
}

fn scoring_line(scoring: Scoring) -> String {
    let win = spell_points(scoring.win);
    let draw = spell_points(scoring.draw);
    let loss = spell_points(scoring.loss);
    let bye = spell_points(scoring.for_bye(ByeKind::Pairing));
    format!("162  W{win}    D{draw}    L{loss}    P{bye}")
}

fn bye_field(kind: ByeKind) -> String {
    format!("  0000 - {}", bye_letter(kind))
}

const fn bye_letter(kind: ByeKind) -> char {
    match kind {
        ByeKind::Pairing => 'U',
        ByeKind::Full => 'F',
        ByeKind::Half => 'H',
        ByeKind::Zero | ByeKind::Rest | ByeKind::Absent | ByeKind::NotEntered => 'Z',
    }
}

fn start_numbers(places: &[usize]) -> String {
    places
        .iter()
        .map(|place| format!(" {:>4}", place + 1))
        .collect()
}

fn number_or_blank(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
