//! The games in some files, and the terms that each is judged under.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::files;
use crate::formats::games::{GameFile, Letters, Options, Written};
use crate::model::{Error, KindName, RuleName, SeatName, WinsName};
use crate::rules::{OpeningRule, Point, RecordKind, Seat, Wins};
use crate::service::judging::Record;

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
    /// A bar over the size of all the files. It shows on standard error, if that is a terminal.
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

    /// Reads one game at a time. An error ends its file, and the next file follows.
    pub(super) fn games<'a>(
        &'a self,
        progress: &'a ProgressBar,
    ) -> impl Iterator<Item = anyhow::Result<Found>> + 'a {
        self.files.iter().flat_map(move |path| {
            let name = files::name(path);
            self.games_of(path, progress)
                .map(move |found| found.with_context(|| format!("cannot read {name}")))
        })
    }

    fn games_of(
        &self,
        path: &Path,
        progress: &ProgressBar,
    ) -> Box<dyn Iterator<Item = anyhow::Result<Found>>> {
        let mut file = match self.open(path, progress) {
            Ok(file) => file,
            Err(error) => return Box::new(std::iter::once(Err(error))),
        };
        let prefix = if self.files.len() > 1 {
            format!("{}, ", files::name(path))
        } else {
            String::new()
        };

        let path = path.to_owned();
        let progress = progress.clone();
        let mut told = 0;
        let games = std::iter::from_fn(move || {
            let game = file.next();
            for notice in &file.notices.all()[told..] {
                progress.suspend(|| super::remark(files::warning(&path, notice)));
                told += 1;
            }
            game
        });
        Box::new(games.map(move |game| {
            let written = game.map_err(Error::from)?;
            let place = format!("{prefix}line {}", written.line);
            Ok(Found { place, written })
        }))
    }

    fn open(&self, path: &Path, progress: &ProgressBar) -> anyhow::Result<GameFile<'static>> {
        let file = progress.wrap_read(files::open(path)?);
        let options = Options {
            encoding: self.encoding.label.as_deref(),
            letters: self.letters,
        };
        Ok(GameFile::open(file, options).map_err(Error::from)?)
    }

    /// What the file says of a term comes first, then the option, then what the format implies.
    pub(super) fn record(&self, written: &Written) -> anyhow::Result<Record> {
        let header = &written.header;
        let rule = match self.stated_rule(written) {
            Some(rule) => rule,
            None if written.has_opening_steps() => {
                bail!(
                    "the game has swaps or offers, so name its rule, as in --opening-rule soosorv-8"
                )
            }
            None => OpeningRule::FREE,
        };
        let kind = header
            .kind
            .or(self.kind)
            .unwrap_or_else(|| implied_kind(written));
        // Stones alone do not show who ended as Black, and the verdict does not depend on it.
        let lacks_swaps =
            written.has_stones_only || header.kind.is_some_and(|kind| kind != RecordKind::Full);
        let implied_black = lacks_swaps.then_some(Seat::First);

        Ok(Record {
            opening_rule: RuleName(rule),
            actions: written.actions.clone(),
            wins: WinsName(header.wins.unwrap_or(self.wins)),
            kind: KindName(kind),
            black: header.black.or(self.black).or(implied_black).map(SeatName),
            complete: header.complete.unwrap_or(self.complete),
        })
    }

    pub(super) fn stated_rule(&self, written: &Written) -> Option<OpeningRule> {
        written.header.opening_rule.or(self.opening_rule)
    }

    /// Whether the file, an option or the rule tells who ended as Black. `record` assumes it otherwise.
    pub(super) fn knows_black(&self, written: &Written, record: &Record) -> bool {
        record.kind.0 == RecordKind::Full
            || written.header.black.or(self.black).is_some()
            || self
                .stated_rule(written)
                .is_some_and(|rule| !rule.allows_swap())
    }
}

fn implied_kind(written: &Written) -> RecordKind {
    if !written.has_stones_only {
        return RecordKind::default();
    }
    match written.actions.first() {
        // Games between engines start anywhere.
        Some(first) if first.parse() != Ok(Point::CENTRE) => RecordKind::Irregular,
        _ => RecordKind::StonesOnly,
    }
}
