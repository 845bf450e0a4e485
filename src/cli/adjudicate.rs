use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use clap::Args;
use serde_json::json;

use super::files;
use crate::formats::notation::{self, Written};
use crate::render::{Language, Message};
use crate::rules::{Action, ActionKind, Colour, OpeningRule, Point, RecordKind, Seat, Wins};
use crate::service;
use crate::service::judging::{Record, Report};
use crate::store::spelled::{KindName, RuleName, SeatName, WinsName};

#[derive(Args)]
#[command(after_help = "\
The file holds games in the action notation, such as `h8 h9 h10 swap g9 declare:3`.
A game ends at a blank line, or where a line starts with h8 again.
Lines such as `opening_rule: soosorv-8` or `wins: claimed` take the place of the options for the games after them.")]
pub(super) struct Adjudicate {
    /// A file of games, or - for standard input
    file: PathBuf,
    /// The opening rule. A game of stones and passes alone is judged under `free` without it
    #[arg(long, visible_alias = "rule", value_name = "RULE")]
    opening_rule: Option<OpeningRule>,
    /// automatic, or claimed if a five or a foul ends a game only when it is claimed
    #[arg(long, default_value_t)]
    wins: Wins,
    /// full, stones_only or irregular
    #[arg(long, default_value_t)]
    kind: RecordKind,
    /// The seat that ended as Black: first or second
    #[arg(long, value_name = "SEAT")]
    black: Option<Seat>,
    /// Imply the claim if a game ends on a five or a foul
    #[arg(long)]
    complete: bool,
    /// Explain this move, and not the one that decided the game
    #[arg(long = "move", value_name = "NUMBER", conflicts_with = "point")]
    number: Option<usize>,
    /// Explain what a stone on this point would be, if it were played next
    #[arg(long)]
    point: Option<Point>,
    /// Print one line of JSON for each game: its state, with the explanation if a move or a point is named
    #[arg(long, conflicts_with = "svg")]
    json: bool,
    /// Print the diagram of a single game as SVG
    #[arg(long)]
    svg: bool,
}

impl Adjudicate {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let games = files::read(&self.file, notation::read)?;
        ensure!(!self.svg || games.len() == 1, "--svg draws one game, and the file holds {}", games.len());
        let mut out = BufWriter::new(std::io::stdout().lock());
        let mut refused = Vec::new();
        for (index, written) in games.iter().enumerate() {
            let record = self.record(written)?;
            if !self.json && games.len() > 1 {
                writeln!(out, "{}Game {}, from line {}", if index == 0 { "" } else { "\n" }, index + 1, written.line)?;
            }
            match (self.show(&record), record.game()) {
                (Ok(text), Ok(_)) => writeln!(out, "{text}")?,
                (Err(error), _) | (_, Err(error)) if self.json => {
                    writeln!(out, "{}", json!(error.problem(Language::English)))?;
                    refused.push(format!("line {}: {error}", written.line));
                }
                (Ok(text), Err(error)) => {
                    writeln!(out, "{text}")?;
                    refused.push(format!("line {}: {error}", written.line));
                }
                (Err(error), _) => refused.push(format!("line {}: {error}", written.line)),
            }
        }
        out.flush()?;
        ensure!(refused.is_empty(), "{}", refused.join("\ntengen: "));
        Ok(())
    }

    fn record(&self, Written { line, header, actions }: &Written) -> anyhow::Result<Record> {
        let is_opening_step = |action: &String| {
            action.parse().ok().as_ref().and_then(Action::kind).is_some_and(|kind| kind > ActionKind::Pass)
        };
        let rule = match header.opening_rule.or(self.opening_rule) {
            Some(rule) => rule,
            None if actions.iter().any(is_opening_step) => {
                bail!("line {line}: the game has swaps or offers, so name its rule, as in --opening-rule soosorv-8")
            }
            None => OpeningRule::FREE,
        };
        Ok(Record {
            opening_rule: RuleName(rule),
            actions: actions.clone(),
            wins: WinsName(header.wins.unwrap_or(self.wins)),
            kind: KindName(header.kind.unwrap_or(self.kind)),
            black: header.black.or(self.black).map(SeatName),
            complete: header.complete.unwrap_or(self.complete),
        })
    }

    fn show(&self, record: &Record) -> service::Result<String> {
        let language = Language::English;
        let report = || match self.point {
            Some(point) => Report::of_next_stone(&record.game()?, point),
            None => record.report(self.number),
        };
        if self.json {
            let mut state = json!(record.adjudicate()?);
            if self.point.is_some() || self.number.is_some() {
                state["explanation"] = json!(report()?.view(language));
            }
            return Ok(state.to_string());
        }
        let report = report()?;
        if self.svg {
            return Ok(report.view(language).svg);
        }
        let mut lines = vec![report.diagram.text(), String::new()];
        if let Ok(game) = record.game() {
            let opening =
                game.opening().map_or_else(|| "none".to_owned(), |opening| format!("{opening} {}", opening.name()));
            let black = language.say(&Message::word("seat", game.seat_of(Colour::Black)));
            lines.push(format!("Rule: {}. Opening: {opening}. Black (X) is {black}.", game.rule()));
        }
        lines.extend(report.sentences.iter().map(|(depth, sentence)| "  ".repeat(*depth) + &language.say(sentence)));
        Ok(lines.join("\n"))
    }
}
