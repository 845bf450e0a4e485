//! Our own notation: `name: value` lines, then actions. `#` starts a comment.

use std::str::FromStr;

use super::source::{Line, Source};
use super::{About, Header, Letters, Reader, Written, moves};
use crate::formats::{FormatError, Notices};
use crate::rules::{Action, Colour, Point};

/// What stands between the names in the comment that we write above a game.
const BETWEEN_NAMES: &str = " (Black) – ";
const BETWEEN_PARTS: &str = " · ";

/// A game ends at a blank line, at a header, or at a line that can only start another.
pub(super) struct Games<'a> {
    source: Source<'a>,
    letters: Option<Letters>,
    /// Each header holds for the games after it, until it is given again.
    header: Header,
    /// The headers `result` and `table`, and the players' names, hold only for the next game.
    about_next: About,
    /// The first header after the last action.
    unused_header: Option<Line>,
    current: Option<Written>,
}

impl Reader for Games<'_> {
    fn next(&mut self, notices: &mut Notices) -> Result<Option<Written>, FormatError> {
        let Some(mut game) = self.read_game()? else {
            if let Some(Line { number, text }) = self.unused_header.take() {
                notices.add_at(number, "header_after_game", text.trim());
            }
            return Ok(None);
        };
        moves::reletter(&mut game.actions, self.letters, game.line)?;
        Ok(Some(game))
    }
}

impl<'a> Games<'a> {
    pub(super) fn new(source: Source<'a>, letters: Option<Letters>) -> Self {
        Self {
            source,
            letters,
            header: Header::default(),
            about_next: About::default(),
            unused_header: None,
            current: None,
        }
    }

    fn read_game(&mut self) -> Result<Option<Written>, FormatError> {
        while let Some(line) = self.source.next_line()? {
            if let Some(ended) = self.read_line(line)? {
                return Ok(Some(ended));
            }
        }
        Ok(self.current.take())
    }

    /// Gives the game that the line ends, if it ends one.
    fn read_line(&mut self, line: Line) -> Result<Option<Written>, FormatError> {
        let (content, comment) = line.text.split_once('#').unwrap_or((&line.text, ""));
        let content = content.trim();
        if content.is_empty() {
            self.read_names(comment);
        }
        let is_header = self
            .read_header(content)
            .map_err(|cause| FormatError::Line(line.number, cause))?;
        if is_header {
            self.unused_header.get_or_insert(line);
            return Ok(self.current.take());
        }
        if line.text.trim().is_empty() {
            return Ok(self.current.take());
        }

        let actions = moves::split(content);
        let Some(first_action) = actions.first() else {
            return Ok(None);
        };
        let ended = self
            .current
            .take_if(|game| starts_another(game, first_action));
        let game = self.current.get_or_insert_with(|| Written {
            line: line.number,
            header: self.header.clone(),
            about: std::mem::take(&mut self.about_next),
            ..Written::default()
        });
        self.unused_header = None;
        game.extend(actions)?;
        Ok(ended)
    }

    fn read_names(&mut self, comment: &str) {
        let comment = comment.replace(char::is_whitespace, " ");
        let marked = comment
            .split_once("(Black)")
            .or_else(|| comment.split_once("(black)"));
        if let Some((before, after)) = marked
            && let Some(white) = after.trim_start().strip_prefix(['–', '-', '—'])
        {
            let black = before.rsplit(BETWEEN_PARTS).next().unwrap_or(before);
            self.about_next.black = black.trim().to_owned();
            self.about_next.white = white.trim().to_owned();
        }
    }

    /// Gives false, and changes nothing, if the line is no header.
    fn read_header(&mut self, line: &str) -> Result<bool, String> {
        let Some((name, value)) = line.split_once(':') else {
            return Ok(false);
        };
        let value = value.trim();
        let header = &mut self.header;
        match name.trim().to_lowercase().as_str() {
            "opening_rule" | "rule" => {
                header.opening_rule = Some(parse(value, "an opening rule, such as soosorv-8")?);
            }
            "wins" => header.wins = Some(parse(value, "automatic or claimed")?),
            "kind" => header.kind = Some(parse(value, "full, stones_only or irregular")?),
            "black" if value.eq_ignore_ascii_case("unknown") => header.black = None,
            "black" => header.black = Some(parse(value, "first, second or unknown")?),
            "complete" => header.complete = Some(parse(value, "true or false")?),
            "result" => self.about_next.result = Some(winner(value)?),
            "table" => value.clone_into(&mut self.about_next.table),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn parse<T: FromStr>(value: &str, expected: &str) -> Result<T, String> {
    value
        .to_lowercase()
        .parse()
        .map_err(|_| format!("`{value:.60}` is not {expected}"))
}

fn winner(result: &str) -> Result<Option<Colour>, String> {
    if result.eq_ignore_ascii_case("draw") {
        return Ok(None);
    }
    parse(result, "black, white or draw").map(Some)
}

/// A game starts at the centre or with a strike, and neither can come once the centre is taken.
fn starts_another(game: &Written, action: &str) -> bool {
    let can_start = is_centre(action) || matches!(action.parse(), Ok(Action::Strike(_)));
    can_start && game.actions.iter().any(|action| is_centre(action))
}

fn is_centre(action: &str) -> bool {
    action.parse() == Ok(Point::CENTRE)
}

/// The text ends with a blank line, so that games can be written one after another.
pub(crate) fn write(game: &Written) -> String {
    let header = &game.header;
    let mut lines = Vec::new();

    let comment = comment(&game.about);
    if !comment.is_empty() {
        lines.push(format!("# {comment}"));
    }
    if let Some(rule) = header.opening_rule {
        lines.push(format!("opening_rule: {rule}"));
    }
    if let Some(wins) = header.wins {
        lines.push(format!("wins: {wins}"));
    }
    if let Some(kind) = header.kind {
        lines.push(format!("kind: {kind}"));
    }
    match header.black {
        Some(seat) => lines.push(format!("black: {seat}")),
        // Without the line, that of the game before would hold.
        None => lines.push("black: unknown".to_owned()),
    }
    if let Some(complete) = header.complete {
        lines.push(format!("complete: {complete}"));
    }
    // Without actions, these would be read as those of the next game.
    if !game.actions.is_empty() {
        if !game.about.table.is_empty() {
            lines.push(format!("table: {}", game.about.table));
        }
        match game.about.result {
            Some(Some(winner)) => lines.push(format!("result: {winner}")),
            Some(None) => lines.push("result: draw".to_owned()),
            None => {}
        }
    }
    lines.push(game.actions.join(" "));

    lines.join("\n") + "\n\n"
}

fn comment(about: &About) -> String {
    let mut parts = vec![about.event.clone(), about.round.clone()];
    if !about.black.is_empty() {
        parts.push(format!("{}{BETWEEN_NAMES}{}", about.black, about.white));
    }
    parts.push(about.players.join(" – "));
    parts.retain(|part| !part.is_empty());
    parts.join(BETWEEN_PARTS).replace(char::is_control, " ")
}
