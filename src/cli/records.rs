//! The games in some files, and the terms that each is judged under.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::files;
use crate::formats::games::{GameFile, Letters, Options, Written};
use crate::rules::{OpeningRule, Point, RecordKind, Seat, Wins};
use crate::service::Error;
use crate::service::judging::Record;
use crate::store::spelled::{KindName, RuleName, SeatName, WinsName};

#[derive(Args)]
pub(super) struct Records {
    /// Move strings, Tengen's notation, SGF, PSQ or RenjuNet XML; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The opening rule. A game of stones and passes alone is judged under `free` without it
    #[arg(long, visible_alias = "rule", value_name = "RULE")]
    opening_rule: Option<OpeningRule>,
    /// automatic, or claimed if a five or a foul ends a game only when it is claimed
    #[arg(long, default_value_t)]
    wins: Wins,
    /// full, stones_only or irregular. By default full, unless the format cannot hold swaps
    #[arg(long)]
    kind: Option<RecordKind>,
    /// The seat that ended as Black: first or second
    #[arg(long, value_name = "SEAT")]
    black: Option<Seat>,
    /// Imply the claim if a game ends on a five or a foul
    #[arg(long)]
    complete: bool,
    /// a-o, or a-p for older material whose columns skip I
    #[arg(long)]
    letters: Option<Letters>,
    #[command(flatten)]
    encoding: files::Encoding,
}

/// A game, and where it is.
pub(super) struct Found {
    /// Such as `line 3`, with the file's name if there are several.
    pub place: String,
    pub written: Written,
}

impl Records {
    /// On standard error, if that is a terminal.
    pub(super) fn progress(&self) -> ProgressBar {
        let size = self
            .files
            .iter()
            .filter_map(|path| path.metadata().ok())
            .map(|file| file.len())
            .sum();
        let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}, {eta} left");
        ProgressBar::new(size).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
    }

    /// One at a time. A file that cannot be read on gives an error, and the next file follows.
    pub(super) fn games<'a>(
        &'a self,
        progress: &'a ProgressBar,
    ) -> impl Iterator<Item = anyhow::Result<Found>> + 'a {
        self.files.iter().flat_map(move |path| {
            let name = files::name(path);
            let prefix = if self.files.len() > 1 {
                format!("{name}, ")
            } else {
                String::new()
            };
            let (games, failure) = match self.open(path, progress) {
                Ok(games) => (Some(games), None),
                Err(error) => (None, Some(Err(error))),
            };
            let found = games.into_iter().flatten().map(move |game| {
                let written = game.map_err(Error::from)?;
                anyhow::Ok(Found {
                    place: format!("{prefix}line {}", written.line),
                    written,
                })
            });
            found
                .chain(failure)
                .map(move |found| found.with_context(|| format!("cannot read {name}")))
        })
    }

    fn open(&self, path: &Path, progress: &ProgressBar) -> anyhow::Result<GameFile<'static>> {
        let file = progress.wrap_read(files::open(path)?);
        let options = Options {
            encoding: self.encoding.label.as_deref(),
            letters: self.letters,
        };
        Ok(GameFile::open(file, options).map_err(Error::from)?)
    }

    pub(super) fn record(&self, written: &Written) -> anyhow::Result<Record> {
        let Written {
            header,
            actions,
            has_stones_only,
            ..
        } = written;
        let rule = match header.opening_rule.or(self.opening_rule) {
            Some(rule) => rule,
            None if written.has_opening_steps() => {
                bail!(
                    "the game has swaps or offers, so name its rule, as in --opening-rule soosorv-8"
                )
            }
            None => OpeningRule::FREE,
        };
        // Engines start anywhere.
        let is_off_centre = actions
            .first()
            .is_some_and(|first| first.parse() != Ok(Point::CENTRE));
        let by_format = has_stones_only.then_some(if is_off_centre {
            RecordKind::Irregular
        } else {
            RecordKind::StonesOnly
        });
        Ok(Record {
            opening_rule: RuleName(rule),
            actions: actions.clone(),
            wins: WinsName(header.wins.unwrap_or(self.wins)),
            kind: KindName(header.kind.or(self.kind).or(by_format).unwrap_or_default()),
            black: header
                .black
                .or(self.black)
                .or(has_stones_only.then_some(Seat::First))
                .map(SeatName),
            complete: header.complete.unwrap_or(self.complete),
        })
    }
}
