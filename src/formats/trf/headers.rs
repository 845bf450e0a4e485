//! The records other than players'. One that would change a pairing is obeyed or refused, and one
//! that is not known is skipped with a notice.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use super::About;
use super::dates::WrittenDate;
use super::line::Line;
use super::players::Detail;
use super::point_values::PointValues;
use crate::formats::{FormatError, Notices};
use crate::tournament::{ByeKind, Format, Points};

const DUTCH_SYSTEMS: [&str; 3] = ["FIDE_DUTCH", "FIDE_DUTCH_2025", "FIDE_DUTCH_2026"];
/// Words by which a description names a system that is neither the Dutch one nor a round robin.
const OTHER_SYSTEMS: [&str; 7] = [
    "BURSTEIN",
    "DOUBLESWISS",
    "DUBOV",
    "KNOCKOUT",
    "MONRAD",
    "SCHEVENINGEN",
    "SCHILLER",
];
const MOST_ROUNDS: usize = 999;

/// Players are known here by their start numbers.
#[derive(Default)]
pub(super) struct Headers {
    pub about: About,
    pub first_day: Option<WrittenDate>,
    pub last_day: Option<WrittenDate>,
    pub total_rounds: Option<usize>,
    pub top_seed_opens: Option<bool>,
    /// Whether the order of the lines seeds the players, and not their start numbers.
    pub ranks_by_file_order: bool,
    pub point_values: PointValues,
    pub kept_apart: Vec<KeptApart>,
    pub absent_next_round: Vec<usize>,
    /// By start number and round, the byes that were asked for.
    pub announced: HashMap<(usize, usize), ByeKind>,
    /// By start number and round, the kinds of bye that the standard has no letter for.
    pub exact_byes: HashMap<(usize, usize), ByeKind>,
    pub withdrawn: Vec<usize>,
    /// The last round, if it was paired although nobody came to it.
    pub empty_round: Option<usize>,
    /// What the columns of a player's own line cannot hold.
    pub details: Vec<FullDetail>,
    /// The codes of the standard's records that have no place in an event.
    pub unkept: BTreeSet<String>,
    pub notices: Notices,
    pub bonuses: Vec<Bonus>,
    /// The kind of event in free words, in capitals. It counts only if no system is named.
    description: String,
    system: Option<System>,
    stated_players: Option<usize>,
    /// Headers may come before the players, so these are checked at the end.
    mentions: Vec<Mention>,
}

/// Players of whom no two may meet in those rounds.
pub(super) struct KeptApart {
    pub rounds: RangeInclusive<usize>,
    pub start_numbers: Vec<usize>,
}

pub(super) struct FullDetail {
    pub start_number: usize,
    pub detail: Detail,
    pub text: String,
}

/// Virtual points, which accelerate the pairing.
pub(super) struct Bonus {
    pub rounds: RangeInclusive<usize>,
    pub start_numbers: RangeInclusive<usize>,
    pub points: Points,
}

/// The pairing system that a line names.
struct System {
    line: usize,
    /// In capitals.
    name: String,
}

impl System {
    fn is_dutch(&self) -> bool {
        DUTCH_SYSTEMS.contains(&self.name.trim_end_matches("_BAKU"))
    }
}

/// A start number in a header.
struct Mention {
    line: usize,
    start_number: usize,
}

impl Headers {
    pub(super) fn read(&mut self, line: &Line) -> Result<(), FormatError> {
        let code = line.code();
        let rest = line.rest();
        match code.as_str() {
            "012" => self.about.name = rest,
            "022" => self.about.location = rest,
            "042" => self.first_day = written_date(line),
            "052" => self.last_day = written_date(line),
            "062" => self.stated_players = rest.parse().ok().filter(|count| *count > 0),
            "082" if rest.parse().is_ok_and(|teams: usize| teams > 0) => {
                self.notices.add("teams_not_listed", "");
            }
            "092" => self.description = rest.to_uppercase(),
            "142" | "XXR" => self.read_total_rounds(line)?,
            "152" | "XXC" => self.read_lot(line)?,
            "162" | "XXS" => self.point_values.read_pairs(line)?,
            "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => {
                self.point_values.set(line, &code, &rest)?
            }
            "192" if rest.to_uppercase().contains("TEAM") => return Err(of_teams(line)),
            "192" if !rest.is_empty() => {
                self.system = Some(System {
                    line: line.number,
                    name: rest.to_uppercase(),
                });
            }
            "240" => self.read_announced_byes(line)?,
            "XXZ" => {
                let absent = self.start_numbers(line, 4)?;
                self.absent_next_round.extend(absent);
            }
            "250" => self.read_bonus_of_group(line)?,
            "XXA" => self.read_bonuses_of_player(line)?,
            "260" => self.keep_apart(line, rounds_kept_apart(line)?, 13)?,
            "XXP" => self.keep_apart(line, 1..=usize::MAX, 4)?,
            "299" => return Err(line.fault("point adjustments (299) are not supported")),
            "013" if !rest.is_empty() => return Err(of_teams(line)),
            "300" | "310" | "320" | "330" | "352" | "362" | "801" | "802" => {
                return Err(of_teams(line));
            }
            // These five records are our own.
            "XTE" => self.empty_round = Some(line.round(5..=7)?),
            "XTR" => self.read_opening_rule(line),
            "XTW" => {
                let withdrawn = self.start_numbers(line, 4)?;
                self.withdrawn.extend(withdrawn);
            }
            "XTB" => self.read_exact_byes(line)?,
            "XTP" => self.read_full_detail(line)?,
            // Counts, the name of the program and comments say nothing more of the event.
            "072" | "082" | "182" | "###" => {}
            _ if rest.is_empty() => {}
            "032" | "102" | "112" | "122" | "132" | "172" | "202" | "212" | "222" => {
                self.unkept.insert(code);
            }
            _ => self
                .notices
                .add_at(line.number, "unknown_record", line.text(1..=30)),
        }
        Ok(())
    }

    /// The start numbers from that column on, which are noted for [`Self::check`].
    fn start_numbers(&mut self, line: &Line, column: usize) -> Result<Vec<usize>, FormatError> {
        let start_numbers = line.start_numbers_from(column)?;
        for &start_number in &start_numbers {
            self.mentions.push(Mention {
                line: line.number,
                start_number,
            });
        }
        Ok(start_numbers)
    }

    fn read_total_rounds(&mut self, line: &Line) -> Result<(), FormatError> {
        let rounds = line.integer(4..=line.last_column(), "the number of rounds")?;
        if rounds > MOST_ROUNDS {
            return Err(line.fault(format!("no event has {rounds} rounds")));
        }
        // Programs write a zero for what they do not know.
        self.total_rounds = (rounds > 0).then_some(rounds);
        Ok(())
    }

    fn read_lot(&mut self, line: &Line) -> Result<(), FormatError> {
        for word in line.rest().split_whitespace() {
            match word.to_lowercase().as_str() {
                "w" | "white1" => self.top_seed_opens = Some(true),
                "b" | "black1" => self.top_seed_opens = Some(false),
                "rank" => self.ranks_by_file_order = true,
                _ => {
                    let cause = format!("`{word:.40}` is not an initial colour; write W or B");
                    return Err(line.fault(cause));
                }
            }
        }
        Ok(())
    }

    fn read_opening_rule(&mut self, line: &Line) {
        match line.rest().parse() {
            Ok(rule) => self.about.opening_rule = Some(rule),
            Err(_) => self
                .notices
                .add_at(line.number, "unreadable_value", line.rest()),
        }
    }

    fn read_full_detail(&mut self, line: &Line) -> Result<(), FormatError> {
        let start_number = line.start_number(5..=8)?;
        let Ok(detail) = line.text(10..=16).parse() else {
            return Err(line.unexpected(10..=16, "name, rank, country or id"));
        };
        self.mentions.push(Mention {
            line: line.number,
            start_number,
        });
        self.details.push(FullDetail {
            start_number,
            detail,
            text: line.text(18..=line.last_column()),
        });
        Ok(())
    }

    fn read_announced_byes(&mut self, line: &Line) -> Result<(), FormatError> {
        let kind = match line.text(5..=5).as_str() {
            "F" | "f" => ByeKind::Full,
            "H" | "h" => ByeKind::Half,
            "Z" | "z" => ByeKind::Zero,
            _ => return Err(line.unexpected(5..=5, "F, H or Z")),
        };
        let round = line.round(7..=9)?;
        for start_number in self.start_numbers(line, 11)? {
            self.announced.insert((start_number, round), kind);
        }
        Ok(())
    }

    fn read_exact_byes(&mut self, line: &Line) -> Result<(), FormatError> {
        let Ok(kind) = line.text(9..=19).parse::<ByeKind>() else {
            return Err(line.unexpected(9..=19, "a kind of bye"));
        };
        let round = line.round(5..=7)?;
        for start_number in self.start_numbers(line, 21)? {
            self.exact_byes.insert((start_number, round), kind);
        }
        Ok(())
    }

    fn read_bonus_of_group(&mut self, line: &Line) -> Result<(), FormatError> {
        let rounds = line.round(15..=17)?..=line.round(19..=21)?;
        let start_numbers = line.start_number(23..=26)?..=line.start_number(28..=31)?;
        let Some(points) = line.points(10..=13)? else {
            return Err(line.unexpected(10..=13, "a number of points"));
        };
        self.bonuses.push(Bonus {
            rounds,
            start_numbers,
            points,
        });
        Ok(())
    }

    /// The line has five columns for each round.
    fn read_bonuses_of_player(&mut self, line: &Line) -> Result<(), FormatError> {
        let start_number = line.start_number(5..=8)?;
        for (column, round) in (10..=line.last_column()).step_by(5).zip(1..) {
            self.bonuses.push(Bonus {
                rounds: round..=round,
                start_numbers: start_number..=start_number,
                points: line.points(column..=column + 3)?.unwrap_or_default(),
            });
        }
        Ok(())
    }

    fn keep_apart(
        &mut self,
        line: &Line,
        rounds: RangeInclusive<usize>,
        first_column: usize,
    ) -> Result<(), FormatError> {
        let start_numbers = self.start_numbers(line, first_column)?;
        self.kept_apart.push(KeptApart {
            rounds,
            start_numbers,
        });
        Ok(())
    }

    /// Checks what can be known only once the whole file is read.
    pub(super) fn check(&self, is_player: impl Fn(usize) -> bool) -> Result<(), FormatError> {
        for &Mention { line, start_number } in &self.mentions {
            if !is_player(start_number) {
                let cause = format!("no player has start number {start_number}");
                return Err(FormatError::Line(line, cause));
            }
        }
        Ok(())
    }

    /// Notes where the file's words differ from what it is read as.
    pub(super) fn note_disagreements(&mut self, players: usize) {
        if let Some(stated) = self.stated_players
            && stated != players
        {
            self.notices.add("other_player_count", stated);
        }
        if self.description.contains("TEAM") {
            self.notices.add("teams_not_listed", "");
        }

        if self.format() == Format::RoundRobin {
            return;
        }
        let solid_name = self.solid_name();
        if let Some(system) = &self.system {
            if !system.is_dutch() {
                self.notices.add("other_system", &system.name);
            }
        } else if OTHER_SYSTEMS.iter().any(|word| solid_name.contains(word)) {
            self.notices.add("other_system", &self.description);
        }
    }

    /// The name of the system or else the description, without what parts its words.
    fn solid_name(&self) -> String {
        let name = match &self.system {
            Some(system) => &system.name,
            None => &self.description,
        };
        name.replace([' ', '-', '_'], "")
    }

    pub(super) fn format(&self) -> Format {
        let name = self.solid_name();
        if name.contains("ROUNDROBIN") || name.contains("BERGER") {
            Format::RoundRobin
        } else {
            Format::Swiss
        }
    }

    /// Of a round robin, as in `FIDE_DOUBLEROUNDROBIN` or `BERGER_ROUNDROBIN_G3`.
    pub(super) fn named_cycles(&self) -> usize {
        let name = self.solid_name();
        if name.contains("DOUBLEROUND") {
            return 2;
        }
        name.split_once("ROUNDROBING")
            .and_then(|(_, cycles)| cycles.parse().ok())
            .unwrap_or(1)
    }

    /// Whether the file names Baku acceleration and leaves its virtual points to be worked out.
    pub(super) fn implies_baku_bonuses(&self) -> bool {
        let is_baku = self
            .system
            .as_ref()
            .is_some_and(|system| system.name.ends_with("_BAKU"));
        is_baku && self.bonuses.is_empty()
    }

    pub(super) fn require_dutch(&self) -> Result<(), FormatError> {
        if let Some(system @ System { line, name }) = &self.system
            && !system.is_dutch()
        {
            let cause = format!(
                "`{name:.40}` is not supported; only FIDE_DUTCH is, in its edition of 2026"
            );
            return Err(FormatError::Line(*line, cause));
        }
        Ok(())
    }
}

/// The rounds of a `260` record. Without a last round, it holds to the end.
fn rounds_kept_apart(line: &Line) -> Result<RangeInclusive<usize>, FormatError> {
    let last = match line.round(9..=11)? {
        0 => usize::MAX,
        last => last,
    };
    Ok(line.round(5..=7)?..=last)
}

fn written_date(line: &Line) -> Option<WrittenDate> {
    let text = line.rest();
    let line = line.number;
    (!text.is_empty()).then_some(WrittenDate { line, text })
}

fn of_teams(line: &Line) -> FormatError {
    line.fault(format!(
        "team events ({}) are not supported; if the players were paired as individuals, remove \
         the lines about teams",
        line.code()
    ))
}
