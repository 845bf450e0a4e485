//! Where a game stands by the rules, whether or not it is stored.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{
    ColourName, KindName, PointName, RecordedOutcome, RuleName, SeatName, WinsName,
};
use crate::rules::{ActionKind, Colour, Game, Next, Zone};

/// Where a game stands, with all that a client needs to offer the right controls.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"black": "second", "outcome": null}))]
pub(crate) struct GameState {
    /// The rule in force. Under the rejection system it is the one left, once two are struck.
    pub opening_rule: RuleName,
    pub wins: WinsName,
    /// How much of the opening rule the actions were held to.
    pub kind: KindName,
    /// Every action, with each implied `stay` written out.
    #[schema(example = json!(["h8", "h9", "h10", "swap", "g9", "declare:3", "stay"]))]
    pub actions: Vec<String>,
    /// The seat that holds Black now, by the record alone. The opener starts with Black, so it is `first`
    /// before any action, where a list of games has `null` or the colour that was noted with the result.
    pub black: SeatName,
    /// The code of the opening that the first three stones form.
    #[schema(example = "D1")]
    pub opening: Option<String>,
    /// Stones and passes only, Black's first.
    #[schema(example = json!(["h8", "h9", "h10", "g9"]))]
    pub moves: Vec<String>,
    /// The number of offers that was declared.
    #[schema(example = 3)]
    pub declared: Option<u8>,
    /// The fifth moves offered, the picked one among them.
    #[schema(example = json!([]))]
    pub offers: Vec<PointName>,
    /// `null` once there is an outcome.
    pub next: Option<NextView>,
    /// What the record shows, which need not be the result that counts.
    pub outcome: Option<OutcomeView>,
}

/// Who acts next, and how. A resignation, a flag, a draw or a claim can come at any time.
#[derive(Serialize, ToSchema)]
#[schema(as = Next)]
#[schema(example = json!({"seat": "second"}))]
pub(crate) struct NextView {
    pub seat: SeatName,
    /// The colour that the seat holds.
    pub colour: ColourName,
    /// The kinds of action due, of `stone`, `pass`, `swap`, `stay`, `extend`, `declare`, `offer`,
    /// `pick` and `strike`, in that order. More kinds may be added.
    #[schema(example = json!(["offer"]))]
    pub expects: Vec<String>,
    /// The side of the central square that a stone must be in.
    pub zone: Option<u8>,
    /// The bounds of a declaration, or of the number of offers.
    pub count: Option<Count>,
    /// When a strike is due, the rules to choose from.
    #[schema(example = json!([]))]
    pub rules: Vec<RuleName>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Count {
    #[schema(example = 3)]
    pub min: u8,
    #[schema(example = 3)]
    pub max: u8,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Outcome)]
#[schema(example = json!({"winner": "white"}))]
pub(crate) struct OutcomeView {
    /// `null` for a draw.
    pub winner: Option<ColourName>,
    /// `five`, `forbidden_move`, `resignation`, `time`, `pass_pass`, `board_full`, `agreement` or
    /// `both_out_of_time`. More may be added.
    #[schema(example = "forbidden_move")]
    pub reason: String,
    /// For a forbidden move, all that apply of `overline`, `double_four` and `double_three`.
    #[schema(example = json!(["double_three"]))]
    pub kinds: Vec<String>,
}

impl GameState {
    pub(crate) fn of(game: &Game) -> Self {
        let moves = game.moves().map(|point| match point {
            Some(point) => point.to_string(),
            None => "pass".to_owned(),
        });
        Self {
            opening_rule: RuleName(game.rule()),
            wins: WinsName(game.wins()),
            kind: KindName(game.kind()),
            actions: game.actions().iter().map(ToString::to_string).collect(),
            black: SeatName(game.seat_of(Colour::Black)),
            opening: game.opening().map(|opening| opening.to_string()),
            moves: moves.collect(),
            declared: game.declared(),
            offers: game.offers().iter().copied().map(PointName).collect(),
            next: game.next().map(|next| NextView::new(game, next)),
            outcome: game
                .outcome()
                .map(RecordedOutcome::from)
                .map(OutcomeView::from),
        }
    }
}

impl NextView {
    fn new(game: &Game, next: Next) -> Self {
        let is_strike_due = next.expects == [ActionKind::Strike];
        Self {
            seat: SeatName(next.seat),
            colour: ColourName(next.colour),
            expects: next.expects.iter().map(ToString::to_string).collect(),
            zone: next.zone.map(Zone::side),
            count: next.count.map(|count| Count {
                min: *count.start(),
                max: *count.end(),
            }),
            rules: if is_strike_due {
                game.rules_left().map(RuleName).collect()
            } else {
                Vec::new()
            },
        }
    }
}

impl From<RecordedOutcome> for OutcomeView {
    fn from(outcome: RecordedOutcome) -> Self {
        Self {
            winner: outcome.winner.map(ColourName),
            reason: outcome.reason,
            kinds: outcome.kinds,
        }
    }
}
