use std::io::{BufWriter, IsTerminal, Write};

use anyhow::{Context, ensure};
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::records::{Found, Records};
use super::summary::Summary;
use crate::render::{Language, Message};
use crate::rules::{Colour, Point};
use crate::service;
use crate::service::judging::{Record, Report};

#[derive(Args)]
#[command(after_help = "\
In Tengen's notation a game reads `h8 h9 h10 swap g9 declare:3`. It ends at a blank line, or where a
line starts with h8 again. Lines such as `opening_rule: soosorv-8` or `wins: claimed` take the place
of the options for the games after them.")]
pub(super) struct Adjudicate {
    #[command(flatten)]
    records: Records,
    /// Print only the summary, with the games whose stated result the board contradicts
    #[arg(long, conflicts_with_all = ["json", "svg"])]
    summary: bool,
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
        // The bar and the boards would write over each other.
        let is_quiet = self.summary || !std::io::stdout().is_terminal();
        let progress = if is_quiet {
            self.records.progress()
        } else {
            ProgressBar::hidden()
        };
        let (mut out, mut summary) = (BufWriter::new(std::io::stdout().lock()), Summary::default());
        let mut games = self.records.games(&progress).peekable();
        while let Some(found) = games.next() {
            let is_one_of_many = summary.games > 0 || games.peek().is_some();
            ensure!(
                !self.svg || !is_one_of_many,
                "--svg draws one game; `tengen convert --to svg` draws several"
            );
            let judged = found.and_then(|found| {
                summary.games += 1;
                if is_one_of_many && !self.json && !self.summary {
                    writeln!(
                        out,
                        "{}Game {}, from {}",
                        if summary.games == 1 { "" } else { "\n" },
                        summary.games,
                        found.place
                    )?;
                }
                self.judge(&found, &mut out, &mut summary)
                    .with_context(|| found.place)
            });
            match judged {
                Err(error) if super::is_broken_pipe(&error) => return Err(error),
                Err(error) => {
                    summary.refused += 1;
                    progress.suspend(|| eprintln!("tengen: {error:#}"));
                }
                Ok(()) => {}
            }
        }
        progress.finish_and_clear();
        if self.summary || summary.games > 1 || summary.has_contradictions() {
            if self.json || self.svg {
                eprint!("{summary}")
            } else {
                write!(out, "{}{summary}", if self.summary { "" } else { "\n" })?
            }
        }
        out.flush()?;
        ensure!(
            summary.refused == 0,
            "games or files that could not be judged: {}",
            summary.refused
        );
        Ok(())
    }

    fn judge(
        &self,
        found: &Found,
        out: &mut impl Write,
        summary: &mut Summary,
    ) -> anyhow::Result<()> {
        let record = self.records.record(&found.written)?;
        summary.add(found, &record);
        if !self.summary {
            let shown = self.show(&record);
            if let Some(error) = shown.as_ref().err().filter(|_| self.json) {
                writeln!(out, "{}", json!(error.problem(Language::English)))?;
            }
            writeln!(out, "{}", shown?)?;
        }
        Ok(record.game().map(drop)?)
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
            let opening = game.opening().map_or_else(
                || "none".to_owned(),
                |opening| format!("{opening} {}", opening.name()),
            );
            let black = language.say(&Message::word("seat", game.seat_of(Colour::Black)));
            lines.push(format!(
                "Rule: {}. Opening: {opening}. Black (X) is {black}.",
                game.rule()
            ));
        }
        lines.extend(
            report
                .sentences
                .iter()
                .map(|(depth, sentence)| "  ".repeat(*depth) + &language.say(sentence)),
        );
        Ok(lines.join("\n"))
    }
}
