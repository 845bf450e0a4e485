//! Adding to a game's record, as staff or as one of its players.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::record::{self, Replay, word};
use super::{GameView, Seated, change};
use crate::model::{Code, Error, GameId, LogKind, Result, fault};
use crate::rules::{Action, Game, Refusal, Seat};
use crate::service::core::{Access, Context, Note, Power};
use crate::service::judging::Terms;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewActions {
    /// The game's version that the caller saw.
    pub version: i32,
    /// One action, or a whole scoresheet.
    #[schema(example = json!(["h8", "h9", "h10", "swap", "g9", "declare:3", "stay"]), min_items = 1, max_items = 1000)]
    pub actions: Vec<String>,
}

pub(crate) fn add(cx: &Context<'_>, id: GameId, new: &NewActions) -> Result<GameView> {
    change(cx, id, |seated, access| {
        let player = seated
            .seat_of(cx)
            .filter(|_| access.event.settings.players_enter_actions);
        if player.is_none() {
            access.require(cx, Power::Score)?;
        }
        seated.require_writable(new.version)?;
        if new.actions.is_empty() {
            return Err(fault("actions", "required"));
        }
        if player.is_some() {
            require_running(seated, access)?;
        }
        let Replay {
            terms, mut game, ..
        } = Replay::of(&seated.game, &access.event.settings).faithful()?;
        let before = json!({"action_count": game.actions().len(), "result": seated.game.result()});
        let (kept, mut draw_offer) = (game.actions().len(), word(&seated.game.draw_offered_by));
        for (action, place) in new.actions.iter().zip(1..) {
            // An offer of a draw stands until the other player plays on.
            let on_turn = game.next().map(|next| next.seat);
            match player {
                Some(seat) => add_own(terms, &mut game, seat, &mut draw_offer, action, place)?,
                None => terms.add(&mut game, action, place)?,
            }
            let has_played = action
                .parse()
                .is_ok_and(|action: Action| action.kind().is_some());
            draw_offer.take_if(|offerer| {
                game.outcome().is_some() || has_played && on_turn != Some(*offerer)
            });
        }
        let is_frozen = seated.is_frozen(access);
        record::store(&mut seated.game, terms, &game, is_frozen);
        seated.game.draw_offered_by = draw_offer.map(|seat| seat.to_string());
        let added: Vec<String> = game.actions()[kept..]
            .iter()
            .map(ToString::to_string)
            .collect();
        let after = json!({"actions": added, "result": seated.game.result(), "draw_offered_by": seated.game.draw_offered_by});
        Ok(Note::new(if added.is_empty() {
            LogKind::DrawOffered
        } else {
            LogKind::ActionsAdded
        })
        .before(before)
        .after(after))
    })
}

/// Staff can type in a record at any time, but a player only plays a game that is still on.
fn require_running(seated: &Seated, access: &Access) -> Result<()> {
    if seated.game.result().is_some() || seated.is_frozen(access) {
        Err(Error::from(Refusal::GameOver).at_action(1))
    } else {
        Ok(())
    }
}

/// A player speaks only for themselves, and a draw takes both.
fn add_own(
    terms: Terms,
    game: &mut Game,
    seat: Seat,
    draw_offer: &mut Option<Seat>,
    text: &str,
    place: usize,
) -> Result<()> {
    let is_on_turn = |game: &Game| game.next().is_none_or(|next| next.seat == seat);
    let is_allowed = match text.parse() {
        Ok(Action::Draw) if *draw_offer != Some(!seat) && game.outcome().is_none() => {
            *draw_offer = Some(seat);
            return Ok(());
        }
        Ok(Action::Draw) | Err(_) => true,
        Ok(Action::Resign(colour) | Action::Flag(colour) | Action::Claim(colour)) => {
            game.seat_of(colour) == seat
        }
        Ok(Action::FlagBoth) => false,
        Ok(Action::Swap | Action::Stay | Action::Extend) => is_on_turn(game),
        Ok(_) => {
            // A `stay` is implied only if the action after it is this player's too.
            let mut stayed = game.clone();
            is_on_turn(game) && (stayed.play(Action::Stay).is_err() || is_on_turn(&stayed))
        }
    };
    if is_allowed {
        terms.add(game, text, place)
    } else {
        Err(Error::from(Code::NotYourTurn).at_action(place))
    }
}
