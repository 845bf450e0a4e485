//! Reads the ruling's form, tells its author all that it would do, and gives it once they agree.

use serde::Deserialize;
use strum::Display;

use crate::event::actions_through_move;
use crate::model::{
    Code, Decision, DisputeId, EntryId, Error, Faults, Message, Remedy, Result, SECONDS_IN_A_DAY,
    SeatName, UserId, fault,
};
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::render::narrator::Difference;
use crate::rules::Seat;
use crate::service::core::{Context, Guarded, LossesView};
use crate::service::disputes::consequences::{self, Consequences};
use crate::service::disputes::rulings::{self, NewRuling};
use crate::service::disputes::{Ballot, dossier};
use crate::tournament::{GameResult, Points};

#[derive(Deserialize)]
struct Draft {
    decision: Option<Decision>,
    #[serde(default)]
    reason: String,
    #[serde(default)]
    articles: String,
    game: Option<GameOrder>,
    result: Option<String>,
    /// The last move that stays, as the board numbers it.
    back_to: Option<usize>,
    clock: Option<ClockOrder>,
    seconds: Option<i32>,
    #[serde(default)]
    sanctions: Vec<Sanction>,
    #[serde(default)]
    votes: Vec<JurorsVote>,
}

#[derive(Clone, Copy, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum GameOrder {
    Stands,
    SetResult,
    Rewind,
    Replay,
}

#[derive(Clone, Copy, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum ClockOrder {
    GiveFirst,
    GiveSecond,
    TakeFirst,
    TakeSecond,
}

#[derive(Deserialize)]
struct Sanction {
    kind: SanctionKind,
    entry: Option<EntryId>,
    points: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum SanctionKind {
    None,
    Warning,
    DeductPoints,
    Disqualify,
}

#[derive(Deserialize)]
struct JurorsVote {
    juror: UserId,
    in_favour: Option<bool>,
}

/// A remedy, with the field of the form that is to blame if it is refused.
struct Order {
    remedy: Remedy,
    field: String,
}

impl ClockOrder {
    pub(super) const ALL: [Self; 4] = [
        Self::GiveFirst,
        Self::GiveSecond,
        Self::TakeFirst,
        Self::TakeSecond,
    ];

    pub(super) const fn seat(self) -> Seat {
        match self {
            Self::GiveFirst | Self::TakeFirst => Seat::First,
            Self::GiveSecond | Self::TakeSecond => Seat::Second,
        }
    }

    pub(super) const fn sign(self) -> i32 {
        match self {
            Self::GiveFirst | Self::GiveSecond => 1,
            Self::TakeFirst | Self::TakeSecond => -1,
        }
    }
}

/// How the form spells a result.
pub(super) fn result_value(result: GameResult) -> String {
    format!("{}-{}", result.first, result.second)
}

fn result_remedy(value: &str) -> Option<Remedy> {
    let (first, second) = value.split_once('-')?;
    Some(Remedy::SetResult {
        first: first.parse().ok()?,
        second: second.parse().ok()?,
    })
}

/// Half a point is also written `0,5` and `½`.
fn read_points(typed: &str) -> Option<Points> {
    let number: f64 = typed.replace(',', ".").replace('½', ".5").parse().ok()?;
    Points::try_from(number).ok()
}

impl Order {
    fn blaming(field: impl ToString, remedy: Remedy) -> Self {
        let field = field.to_string();
        Self { remedy, field }
    }
}

impl Sanction {
    fn order(&self, row: usize) -> Result<Option<Order>> {
        let whom = format!("sanctions[{row}].entry");
        let entry = || self.entry.ok_or_else(|| fault(&whom, "choose_whom"));
        Ok(Some(match self.kind {
            SanctionKind::None => return Ok(None),
            SanctionKind::Warning => Order::blaming(&whom, Remedy::Warning { entry_id: entry()? }),
            SanctionKind::Disqualify => {
                Order::blaming(&whom, Remedy::Disqualify { entry_id: entry()? })
            }
            SanctionKind::DeductPoints => {
                let entry_id = entry()?;
                let field = format!("sanctions[{row}].points");
                let points = self.points.as_deref().and_then(read_points);
                let points = points.ok_or_else(|| fault(&field, "not_positive"))?;
                Order::blaming(field, Remedy::DeductPoints { entry_id, points })
            }
        }))
    }
}

impl Draft {
    /// `actions` is the record that a take-back would cut.
    fn orders(&self, actions: &[String]) -> Result<Vec<Order>> {
        // The form hides the remedies from one who upholds.
        if self.decision == Some(Decision::Uphold) {
            return Ok(Vec::new());
        }
        let mut orders = Vec::from_iter(self.game_order(actions)?);
        orders.extend(self.clock_order()?);
        for (row, sanction) in self.sanctions.iter().enumerate() {
            orders.extend(sanction.order(row)?);
        }
        Ok(orders)
    }

    fn game_order(&self, actions: &[String]) -> Result<Option<Order>> {
        Ok(match self.game {
            None | Some(GameOrder::Stands) => None,
            Some(GameOrder::Replay) => Some(Order::blaming("game", Remedy::Replay {})),
            Some(GameOrder::SetResult) => {
                let remedy = self.result.as_deref().and_then(result_remedy);
                let remedy = remedy.ok_or_else(|| fault("result", "choose_a_result"))?;
                Some(Order::blaming("result", remedy))
            }
            Some(GameOrder::Rewind) => {
                let number = self
                    .back_to
                    .ok_or_else(|| fault("back_to", "choose_a_move"))?;
                let keep = actions_through_move(actions, number)
                    .ok_or_else(|| fault("back_to", "move_is_gone"))?;
                Some(Order::blaming("back_to", Remedy::Rewind { keep }))
            }
        })
    }

    fn clock_order(&self) -> Result<Option<Order>> {
        let Some(order) = self.clock else {
            return Ok(None);
        };
        let seconds = self.seconds.ok_or_else(|| fault("seconds", "required"))?;
        let mut faults = Faults::default();
        faults.within("seconds", seconds, 1..=SECONDS_IN_A_DAY);
        faults.finish()?;

        let remedy = Remedy::AdjustClock {
            seat: SeatName(order.seat()),
            seconds: order.sign() * seconds,
        };
        Ok(Some(Order::blaming("seconds", remedy)))
    }

    /// It names no version, since a statement that comes in meanwhile is no reason to refuse it. What
    /// later play keeps from being undone is accepted, because the question lists it.
    fn request(&self, orders: &[Order]) -> NewRuling {
        let articles = self.articles.split([',', '，', '、']).map(str::trim);
        let ballots = self.votes.iter().filter_map(|vote| {
            Some(Ballot {
                user_id: vote.juror,
                in_favour: vote.in_favour?,
            })
        });
        NewRuling {
            version: None,
            reason: self.reason.clone(),
            articles: articles
                .filter(|article| !article.is_empty())
                .map(str::to_owned)
                .collect(),
            remedies: orders.iter().map(|order| order.remedy).collect(),
            decision: self.decision,
            despite_later_play: true,
            votes: ballots.collect(),
        }
    }
}

fn at_fields_of_form(error: Error, orders: &[Order]) -> Error {
    error.renaming_fields(|field| {
        let mut numbered = orders.iter().enumerate();
        let (_, order) =
            numbered.find(|(index, _)| field.starts_with(&format!("remedies[{index}]")))?;
        Some(order.field.clone())
    })
}

fn question(ui: &Ui, draft: &Draft, foreseen: Consequences, losses: &LossesView) -> Question {
    let line = |difference: &Difference| {
        let value = match &difference.before {
            Some(before) => format!("{before} → {}", difference.after),
            None => difference.after.clone(),
        };
        let message = Message::new("ruling-line").text("label", &difference.label);
        ui.say(&message.text("value", value))
    };
    let lines = |differences: &[Difference]| differences.iter().map(line).collect();
    let opening = match draft.decision {
        Some(Decision::Uphold) => Some("ruling-upholds"),
        Some(Decision::Overturn) => Some("ruling-overturns"),
        None => foreseen.orders.is_empty().then_some("ruling-dismisses"),
    };

    let mut question = Question::new(ui.t("ruling-question"), ui.t("ruling-give"));
    if let Some(sentence) = opening {
        question = question.saying(ui.t(sentence));
    }
    question = question
        .listing(ui.t("ruling-list-undone"), foreseen.undone)
        .listing(ui.t("ruling-list-lasting"), foreseen.lasting)
        .listing(ui.t("ruling-list-orders"), foreseen.orders)
        .listing(ui.t("ruling-list-losses"), losses.sentences.clone())
        .listing(ui.t("ruling-list-games"), lines(&foreseen.games))
        .listing(ui.t("ruling-list-standings"), lines(&foreseen.standings));
    if let Some(result) = foreseen.remaining_result {
        question = question.saying(ui.with("ruling-result-remains", "result", result));
    }
    if foreseen.is_final {
        question = question.saying(ui.t("ruling-will-be-final"));
    }
    question
}

pub(super) fn give(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Outcome> {
    let draft: Draft = ui.form.parse()?;
    let orders = match dossier::read(cx, id)?.bench.transpose()? {
        Some(bench) => {
            let game = bench.game.and_then(Result::ok);
            draft.orders(&game.map(|game| game.actions).unwrap_or_default())?
        }
        // No ruling is due from the sender any more, and the service will say why.
        None => Vec::new(),
    };

    let foreseen = consequences::foresee(cx, id, draft.request(&orders))
        .map_err(|error| at_fields_of_form(error, &orders))?;
    let rule = |cx: &Context<'_>| rulings::rule(cx, id, draft.request(&orders));
    let losses = cx.rehearse(rule)?;
    let question = question(ui, &draft, foreseen, &losses);
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    match cx.guard_games(Some(&losses.consent), rule)? {
        Guarded::Done(_) => Ok(Outcome::done(Message::new("ruling-given"))),
        // A game has begun since the rehearsal, and the next question will name it.
        Guarded::WouldLose(_) => Err(Code::SimultaneousChange.into()),
    }
}
