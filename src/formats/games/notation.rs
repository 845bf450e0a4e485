//! Our own notation: `name: value` lines, then actions. `#` starts a comment.

use super::source::{Line, Source};
use super::{Header, Letters, Reader, Written, moves};
use crate::formats::FormatError;
use crate::rules::{Action, Colour, Point};

/// A game ends at a blank line, at a header, or at a line that can only start another. A header
/// holds for the games after it until it is given again, except `result`.
pub(super) struct Games<'a> {
    source: Source<'a>,
    letters: Option<Letters>,
    header: Header,
    result: Option<Option<Colour>>,
    open: Option<Written>,
}

impl<'a> Games<'a> {
    pub(super) fn new(source: Source<'a>, letters: Option<Letters>) -> Self {
        Self {
            source,
            letters,
            header: Header::default(),
            result: None,
            open: None,
        }
    }

    /// Takes in one line, and gives the game that it ends.
    fn take(&mut self, number: usize, line: &str) -> Result<Option<Written>, FormatError> {
        let content = line.split('#').next().unwrap_or_default().trim();
        if line.trim().is_empty()
            || self
                .set(content)
                .map_err(|cause| FormatError::Line(number, cause))?
        {
            return Ok(self.open.take());
        }
        let actions = moves::split(content);
        let Some(first) = actions.first() else {
            return Ok(None);
        };
        let ended = self.open.take_if(|game| starts_another(game, first));
        let game = self.open.get_or_insert_with(|| Written {
            line: number,
            header: self.header.clone(),
            ..Written::default()
        });
        game.about.result = game.about.result.or(self.result.take());
        game.add(actions).map(|()| ended)
    }

    /// Whether the line is a header.
    fn set(&mut self, line: &str) -> Result<bool, String> {
        fn parsed<T: std::str::FromStr>(value: &str, expected: &str) -> Result<Option<T>, String> {
            value
                .to_lowercase()
                .parse()
                .map(Some)
                .map_err(|_| format!("`{value:.60}` is not {expected}"))
        }
        let Some((name, value)) = line.split_once(':') else {
            return Ok(false);
        };
        let (value, header) = (value.trim(), &mut self.header);
        match name.trim().to_lowercase().as_str() {
            "opening_rule" | "rule" => {
                header.opening_rule = parsed(value, "an opening rule, such as soosorv-8")?
            }
            "wins" => header.wins = parsed(value, "automatic or claimed")?,
            "kind" => header.kind = parsed(value, "full, stones_only or irregular")?,
            "black" => header.black = parsed(value, "a seat: first or second")?,
            "complete" => header.complete = parsed(value, "true or false")?,
            "result" if value.eq_ignore_ascii_case("draw") => self.result = Some(None),
            "result" => self.result = Some(parsed(value, "black, white or draw")?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Reader for Games<'_> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
        let mut game = loop {
            let Some(Line { number, text: line }) = self.source.next_line()? else {
                break self.open.take();
            };
            if let Some(ended) = self.take(number, &line)? {
                break Some(ended);
            }
        };
        game.iter_mut()
            .try_for_each(|game| moves::reletter(&mut game.actions, self.letters, game.line))?;
        Ok(game)
    }
}

fn starts_another(game: &Written, first: &str) -> bool {
    let is_centre = |action: &str| action.parse() == Ok(Point::CENTRE);
    (is_centre(first) || matches!(first.parse(), Ok(Action::Strike(_))))
        && game.actions.iter().any(|action| is_centre(action))
}

pub(crate) fn write(
    Written {
        header,
        about,
        actions,
        ..
    }: &Written,
) -> String {
    let players = if about.black.is_empty() {
        String::new()
    } else {
        format!("{} (Black) – {}", about.black, about.white)
    };
    let comment = [&about.event, &about.round, &players]
        .into_iter()
        .filter(|text| !text.is_empty())
        .cloned()
        .collect::<Vec<_>>()
        .join(" · ");
    let lines = [
        Some(format!("# {}", comment.replace(char::is_control, " ")))
            .filter(|_| !comment.is_empty()),
        header
            .opening_rule
            .map(|rule| format!("opening_rule: {rule}")),
        header.wins.map(|wins| format!("wins: {wins}")),
        header.kind.map(|kind| format!("kind: {kind}")),
        header.black.map(|seat| format!("black: {seat}")),
        header
            .complete
            .map(|complete| format!("complete: {complete}")),
        about.result.filter(|_| !actions.is_empty()).map(|winner| {
            winner.map_or_else(
                || "result: draw".to_owned(),
                |colour| format!("result: {colour}"),
            )
        }),
        Some(actions.join(" ")),
    ];
    lines
        .into_iter()
        .flatten()
        .map(|line| line + "\n")
        .collect::<String>()
        + "\n"
}
