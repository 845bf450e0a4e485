//! A verdict with its reasons: as a tree, as sentences and as a diagram.

use serde::Serialize;
use utoipa::ToSchema;

use super::kinds;
use crate::model::{ColourName, Message, PointName, Result, fault_with};
use crate::render::Language;
use crate::render::diagram::Diagram;
use crate::render::explanation::{Sentence, articles, sentences, verdict_word};
use crate::rules::{self, Board, Colour, Finding, Game, Point, Refusal};
use crate::service::core::SameOffers;

#[derive(Serialize, ToSchema)]
#[schema(example = json!({"offers": null}))]
pub(crate) struct Explanation {
    /// The number of the move explained, if it is one of a game.
    #[serde(rename = "move")]
    pub number: Option<usize>,
    /// `null` for a pass, before the first move, and for refused offers.
    pub stone: Option<StoneVerdict>,
    /// The two offers that are the same move, if the record was refused for that.
    pub offers: Option<SameOffers>,
    /// The same in words.
    pub sentences: Vec<SentenceView>,
    /// The same as a diagram.
    #[schema(example = "<svg …>…</svg>")]
    pub svg: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Sentence)]
pub(crate) struct SentenceView {
    /// How far to indent it. A sentence gives a reason for the last one with a smaller depth.
    #[schema(example = 0)]
    pub depth: usize,
    #[schema(example = "Black f8 is forbidden: it makes a double-three (articles 3, 9.2, 9.3).")]
    pub text: String,
}

#[derive(Serialize, ToSchema)]
#[schema(example = json!({"point": "f8"}))]
pub(crate) struct StoneVerdict {
    pub point: PointName,
    pub colour: ColourName,
    /// `legal`, `five` or `forbidden`.
    #[schema(example = "forbidden")]
    pub verdict: &'static str,
    /// All that apply of `overline`, `double_four` and `double_three`.
    #[schema(example = json!(["double_three"]))]
    pub kinds: Vec<String>,
    /// Of the International Rules of Renju.
    #[schema(example = json!(["3", "9.2", "9.3"]))]
    pub articles: Vec<&'static str>,
    pub lines: Vec<LineFinding>,
}

/// One pattern through the stone.
#[derive(Serialize, ToSchema)]
pub(crate) struct LineFinding {
    /// `horizontal`, `vertical`, `rising` or `falling`.
    #[schema(example = "horizontal")]
    pub direction: String,
    /// `five`, `overline`, `four` or `three`; or one that only looks it: `false_four`,
    /// `three_without_legal_extension`, `three_without_room` or `three_beside_overline`. More may be added.
    #[schema(example = "three")]
    pub pattern: String,
    #[schema(example = json!(["f8", "g8", "h8"]))]
    pub stones: Vec<PointName>,
    /// The points that make a four a five or a three a straight four, or that fail to.
    #[schema(example = json!(["e8"]))]
    pub points: Vec<PointName>,
    /// What a further black stone on each of `points` would be, where that decides.
    #[schema(no_recursion, example = json!([]))]
    pub extensions: Vec<StoneVerdict>,
}

/// An explanation before it is put in a language and a medium.
pub(crate) struct Report {
    number: Option<usize>,
    stone: Option<rules::Explanation>,
    offers: Option<SameOffers>,
    pub sentences: Vec<Sentence>,
    pub diagram: Diagram,
}

impl Report {
    pub(super) fn new(mut diagram: Diagram, stone: Option<rules::Explanation>) -> Self {
        let mut said = Vec::new();
        if let Some(stone) = &stone {
            diagram = diagram.explaining(stone);
            said = sentences(stone);
        }
        Self {
            number: None,
            stone,
            offers: None,
            sentences: said,
            diagram,
        }
    }

    pub(super) fn of_stone(board: &Board, point: Point, colour: Colour) -> Result<Self> {
        let stone = board.explain(point, colour)?;
        Ok(Self::new(Diagram::of_board(board), Some(stone)))
    }

    /// What a stone of the colour due would be, if it were played now.
    pub(crate) fn of_next_stone(game: &Game, point: Point) -> Result<Self> {
        // Playing it on a copy refuses a stone that the rules do not allow here.
        game.clone().play(rules::Action::Stone(point))?;
        let moves = game.moves().count();
        let stone = game.board().explain(point, Colour::of_move(moves))?;
        Ok(Self::new(Diagram::of_game(game, moves), Some(stone)))
    }

    /// One move of a game: by default the one that decided it, or else the last.
    pub(crate) fn of_move(game: &Game, wanted: Option<usize>) -> Result<Self> {
        let moves = game.moves().count();
        let deciding_move = game.outcome().and_then(|outcome| outcome.deciding_move);
        let number = check_move(wanted, moves)?
            .or(deciding_move)
            .unwrap_or(moves);
        let mut report = Self::new(Diagram::of_game(game, number), game.explain_move(number)?);
        report.number = (number > 0).then_some(number);

        let state = match game.outcome() {
            Some(outcome) => Some(Message::from(outcome)),
            None => game.next().as_ref().map(Message::from),
        };
        if wanted.is_none()
            && let Some(state) = state
        {
            report.sentences.insert(0, (0, state));
        } else if report.stone.is_none() {
            let pass = Message::new("move-is-a-pass").number("move", number);
            report.sentences.push((0, pass));
        }
        Ok(report)
    }

    /// `None` unless the refusal is of symmetric offers.
    pub(crate) fn of_refused_offers(game: &Game, action: &str, refusal: &Refusal) -> Option<Self> {
        let Refusal::SymmetricOffers(first, second, _) = refusal else {
            return None;
        };
        let Ok(rules::Action::Offer(offers)) = action.parse() else {
            return None;
        };
        let diagram =
            Diagram::of_game(game, game.moves().count()).refusing(&offers, [*first, *second]);
        Some(Self {
            offers: SameOffers::of(refusal),
            sentences: vec![(0, refusal.into())],
            ..Self::new(diagram, None)
        })
    }

    /// Adds whether a foul can still be claimed.
    pub(in crate::service) fn claimed(mut self, white_replied: bool) -> Self {
        let Some(rules::Verdict::Forbidden(fouls)) = self.stone.as_ref().map(|stone| stone.verdict)
        else {
            return self;
        };
        let state = match (white_replied, fouls.contains(rules::Foul::Overline)) {
            (false, _) => "fresh",
            (true, true) => "lasting",
            (true, false) => "lapsed",
        };
        self.sentences.push((0, Message::term("claim", state)));
        self
    }

    pub(crate) fn view(&self, language: Language) -> Explanation {
        let sentences: Vec<_> = self
            .sentences
            .iter()
            .map(|(depth, message)| SentenceView {
                depth: *depth,
                text: language.say(message),
            })
            .collect();
        let title = sentences.first().map_or("", |sentence| &sentence.text);
        Explanation {
            number: self.number,
            stone: self.stone.as_ref().map(stone_view),
            offers: self.offers.clone(),
            svg: self.diagram.svg(title),
            sentences,
        }
    }
}

pub(in crate::service) fn check_move(wanted: Option<usize>, moves: usize) -> Result<Option<usize>> {
    match wanted {
        Some(number) if !(1..=moves).contains(&number) => {
            Err(fault_with("move", "no_such_move", |message| {
                message.number("most", moves)
            }))
        }
        _ => Ok(wanted),
    }
}

fn stone_view(explanation: &rules::Explanation) -> StoneVerdict {
    StoneVerdict {
        point: PointName(explanation.point),
        colour: ColourName(explanation.colour),
        verdict: verdict_word(explanation.verdict),
        kinds: kinds(explanation.verdict.fouls()),
        articles: articles(explanation),
        lines: explanation.lines.iter().map(line_view).collect(),
    }
}

fn line_view(line: &Finding) -> LineFinding {
    LineFinding {
        direction: line.direction.to_string(),
        pattern: line.pattern.to_string(),
        stones: point_names(&line.stones),
        points: point_names(&line.points),
        extensions: line.extensions.iter().map(stone_view).collect(),
    }
}

fn point_names(points: &[Point]) -> Vec<PointName> {
    points.iter().copied().map(PointName).collect()
}
