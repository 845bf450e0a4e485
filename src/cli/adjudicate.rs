//! `tengen adjudicate`, which judges games and explains the verdicts.

use std::io::{BufWriter, IsTerminal, Write};

use anyhow::{Context, ensure};
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::records::{Found, Records};
use super::summary::Summary;
use crate::formats::games::Written;
use crate::model::Message;
use crate::render::Language;
use crate::rules::{Colour, Game, Point};
use crate::service::judging::{Record, Report};

const LANGUAGE: Language = Language::English;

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
    /// Goes on after a game or a file that cannot be judged, and fails at the end.
    pub(super) fn run(self) -> anyhow::Result<()> {
        let progress = self.progress();
        let mut out = BufWriter::new(std::io::stdout().lock());
        let mut summary = Summary::default();

        let mut games = self.records.games(&progress).peekable();
        while let Some(found) = games.next() {
            let is_one_of_many = summary.games > 0 || games.peek().is_some();
            ensure!(
                !self.svg || !is_one_of_many,
                "--svg draws one game; `tengen convert --to svg` draws several"
            );
            let outcome = found.and_then(|found| {
                summary.games += 1;
                if is_one_of_many {
                    self.print_title(&found, summary.games, &mut out)?;
                }
                self.judge(&found, &mut out, &mut summary)
                    .context(found.place)
            });
            match outcome {
                Ok(()) => {}
                Err(error) if super::is_broken_pipe(&error) => return Err(error),
                Err(error) => {
                    summary.refused += 1;
                    progress.suspend(|| super::remark(format_args!("tengen: {error:#}")));
                }
            }
        }
        progress.finish_and_clear();

        self.print_summary(&summary, &mut out)?;
        out.flush()?;
        ensure!(
            summary.refused == 0,
            "games or files that could not be judged: {}",
            summary.refused
        );
        Ok(())
    }

    /// The bar is hidden while boards go to the terminal, since they would write over each other.
    fn progress(&self) -> ProgressBar {
        if std::io::stdout().is_terminal() && !self.summary {
            return ProgressBar::hidden();
        }
        self.records.progress()
    }

    fn print_title(
        &self,
        found: &Found,
        number: usize,
        out: &mut impl Write,
    ) -> std::io::Result<()> {
        if self.json || self.summary {
            return Ok(());
        }
        if number > 1 {
            writeln!(out)?;
        }
        writeln!(out, "Game {number}, from {}", found.place)
    }

    fn print_summary(&self, summary: &Summary, out: &mut impl Write) -> std::io::Result<()> {
        if self.summary {
            return write!(out, "{summary}");
        }
        if summary.games <= 1 && !summary.has_contradictions() {
            return Ok(());
        }
        if self.json || self.svg {
            // Standard output must stay readable for a program.
            super::remark(summary.to_string().trim_end());
            return Ok(());
        }
        write!(out, "\n{summary}")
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
            let verdict = self.verdict(&found.written, &record);
            if self.json
                && let Err(error) = &verdict
            {
                writeln!(out, "{}", json!(error.problem(LANGUAGE)))?;
            }
            writeln!(out, "{}", verdict?)?;
        }
        // A record with a refused action has been explained, and still counts as a failure.
        record.game()?;
        Ok(())
    }

    /// What is printed for one game.
    fn verdict(&self, written: &Written, record: &Record) -> crate::model::Result<String> {
        if self.json {
            let mut state = json!(record.adjudicate()?);
            if self.point.is_some() || self.number.is_some() {
                state["explanation"] = json!(self.report(record)?.view(LANGUAGE));
            }
            return Ok(state.to_string());
        }

        let report = self.report(record)?;
        if self.svg {
            return Ok(report.view(LANGUAGE).svg);
        }
        let mut lines = vec![report.diagram.text(), String::new()];
        if let Ok(game) = record.game() {
            let mut heading = rule_and_opening(&game);
            if self.records.knows_black(written, record) {
                let black = LANGUAGE.say(&Message::term("seat", game.seat_of(Colour::Black)));
                heading += &format!(" Black (X) is {black}.");
            }
            lines.push(heading);
        }
        for (depth, sentence) in &report.sentences {
            lines.push("  ".repeat(*depth) + &LANGUAGE.say(sentence));
        }
        Ok(lines.join("\n"))
    }

    fn report(&self, record: &Record) -> crate::model::Result<Report> {
        match self.point {
            Some(point) => Report::of_next_stone(&record.game()?, point),
            None => record.report(self.number),
        }
    }
}

fn rule_and_opening(game: &Game) -> String {
    let rule = game.rule();
    let opening = match game.opening() {
        Some(opening) => format!("{opening} {}", opening.name()),
        None => "none".to_owned(),
    };
    format!("Rule: {rule}. Opening: {opening}.")
}
