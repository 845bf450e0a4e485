//! A ruling, with each remedy in words.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::event::EventState;
use crate::model::{
    AppliedRemedy, Decision, DisputeId, Effect, EntryId, GameId, Level, Member, Message, Remedy,
    Ruling, RulingId, SeatName, Signature, Statement, Vote,
};
use crate::rules::Seat;
use crate::service::core::Context;
use crate::tournament::{Points, SeatResult};

#[derive(Serialize, ToSchema)]
#[schema(as = Ruling)]
pub(crate) struct RulingView {
    pub id: RulingId,
    pub dispute_id: DisputeId,
    pub level: Level,
    pub by: Signature,
    /// On appeal.
    pub decision: Option<Decision>,
    #[schema(example = "Both threes are real, and White claimed before replying")]
    pub reason: String,
    #[schema(example = json!(["9.2", "9.3"]))]
    pub articles: Vec<String>,
    pub remedies: Vec<RemedyView>,
    pub votes: Vec<Vote>,
    /// The appeal against it.
    pub appeal: Option<Statement>,
    pub overturned: bool,
}

/// The fields that its kind does not have are `null`.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = AppliedRemedy)]
pub(crate) struct RemedyView {
    /// As in a new ruling's `remedies`. More kinds may be added.
    #[schema(example = "set_result")]
    pub kind: String,
    pub first: Option<SeatResult>,
    pub second: Option<SeatResult>,
    pub keep: Option<usize>,
    pub seat: Option<SeatName>,
    pub seconds: Option<i32>,
    pub entry_id: Option<EntryId>,
    pub points: Option<Points>,
    /// For a replay.
    pub new_game_id: Option<GameId>,
    #[schema(example = "The result is set: Tamm Mari loses, Nakamura Aoi wins.")]
    pub text: String,
    /// Its ruling was overturned, but later play kept it from being wholly undone.
    pub lasting: bool,
}

impl RulingView {
    pub(super) fn of(cx: &Context<'_>, state: &EventState, ruling: &Ruling) -> Self {
        Self {
            id: ruling.id,
            dispute_id: ruling.dispute_id,
            level: ruling.level,
            by: ruling.given.clone(),
            decision: ruling.decision,
            reason: ruling.reason.clone(),
            articles: ruling.articles.clone(),
            remedies: ruling
                .remedies
                .iter()
                .map(|applied| RemedyView::of(cx, state, applied))
                .collect(),
            votes: ruling.votes.clone(),
            appeal: ruling.appeal.clone(),
            overturned: ruling.overturned,
        }
    }
}

impl RemedyView {
    fn of(cx: &Context<'_>, state: &EventState, applied: &AppliedRemedy) -> Self {
        let mut view = Self {
            kind: applied.remedy.kind().to_owned(),
            first: None,
            second: None,
            keep: None,
            seat: None,
            seconds: None,
            entry_id: applied.remedy.entry(),
            points: None,
            new_game_id: None,
            text: cx.say(&describe(state, applied)),
            lasting: applied.lasting,
        };
        match applied.remedy {
            Remedy::SetResult { first, second } => {
                view.first = Some(first);
                view.second = Some(second);
            }
            Remedy::Rewind { keep } => view.keep = Some(keep),
            Remedy::Replay {} => {
                if let Some(Effect::Replaced { new_game_id, .. }) = applied.effects.first() {
                    view.new_game_id = Some(*new_game_id);
                }
            }
            Remedy::AdjustClock { seat, seconds } => {
                view.seat = Some(seat);
                view.seconds = Some(seconds);
            }
            Remedy::DeductPoints { points, .. } => view.points = Some(points),
            Remedy::Warning { .. } | Remedy::Disqualify { .. } => {}
        }
        view
    }
}

fn describe(state: &EventState, applied: &AppliedRemedy) -> Message {
    let roster = &state.roster;
    let game = applied.game_id.and_then(|id| state.game(id).ok());
    let player_at = |seat: Seat| {
        let player = game.and_then(|game| roster.players_of(game)[seat]);
        player.map(Member::name).unwrap_or_default()
    };

    let message = Message::term("remedy", applied.remedy.kind());
    match applied.remedy {
        Remedy::SetResult { first, second } => {
            let gets = |seat, result| Message::term("gets", result).text("name", player_at(seat));
            message.parts(
                "results",
                [gets(Seat::First, first), gets(Seat::Second, second)],
            )
        }
        Remedy::Rewind { keep } => message.number("keep", keep),
        Remedy::Replay {} => message,
        Remedy::AdjustClock { seat, seconds } => message
            .text("name", player_at(seat.0))
            .text("seconds", format_args!("{seconds:+}")),
        // Only a second warning has an effect.
        Remedy::Warning { entry_id } if !applied.effects.is_empty() => {
            Message::new("remedy-second_warning").text("name", roster.name(entry_id))
        }
        Remedy::Warning { entry_id } | Remedy::Disqualify { entry_id } => {
            message.text("name", roster.name(entry_id))
        }
        Remedy::DeductPoints { entry_id, points } => message
            .text("name", roster.name(entry_id))
            .text("points", points),
    }
}
