//! The ruling's form, which offers only what the case and its game would take.

use askama::Template;

use super::file::in_words;
use super::ruling::{ClockOrder, GameOrder, result_value};
use crate::pages::forms::Choice;
use crate::pages::move_picker::MovePicker;
use crate::pages::ui::Ui;
use crate::service::disputes::bench::{Bench, GameAtStake};
use crate::service::disputes::dossier::Dossier;

#[derive(Template)]
#[template(path = "desk/cases/ruling_form.html")]
pub(super) struct RulingForm<'a> {
    ui: &'a Ui,
    dossier: &'a Dossier,
    bench: &'a Bench,
}

impl<'a> RulingForm<'a> {
    pub(super) const fn new(ui: &'a Ui, dossier: &'a Dossier, bench: &'a Bench) -> Self {
        Self { ui, dossier, bench }
    }

    const fn is_appeal(&self) -> bool {
        !self.dossier.hearings.is_empty()
    }

    fn game(&self) -> Option<&GameAtStake> {
        self.bench.game.as_ref()?.as_ref().ok()
    }

    /// Why the game, or its result, is beyond this ruling.
    fn game_obstacle(&self) -> Option<String> {
        match self.bench.game.as_ref()? {
            Ok(game) if game.remedies.set_result => None,
            Ok(_) => Some(self.ui.t("ruling-result-ruled-higher")),
            Err(error) => Some(in_words(self.ui, error)),
        }
    }

    fn game_orders(&self, game: &GameAtStake) -> Vec<Choice> {
        let standing = if self.is_appeal() {
            "ruling-game-restored"
        } else {
            "ruling-game-stands"
        };
        let possible = [
            game.remedies.set_result.then_some(GameOrder::SetResult),
            game.remedies.rewind.then_some(GameOrder::Rewind),
            game.remedies.replay.then_some(GameOrder::Replay),
        ];
        let named = |order| Choice::new(order, self.ui.name_of("ruling-game", order));
        let mut choices = vec![Choice::new(GameOrder::Stands, self.ui.t(standing))];
        choices.extend(possible.into_iter().flatten().map(named));
        choices
    }

    fn results(&self, game: &GameAtStake) -> Vec<Choice> {
        let results = game.results.iter();
        results
            .map(|named| Choice::new(result_value(named.result), &named.name))
            .collect()
    }

    fn picker(&self, game: &GameAtStake) -> MovePicker<'a> {
        let picked = self.ui.form.number("back_to");
        MovePicker::new(self.ui, "back_to", &game.actions, picked)
    }

    fn clock_orders(&self, game: &GameAtStake) -> Vec<Choice> {
        let choice = |order: ClockOrder| {
            let label = if order.sign() > 0 {
                "ruling-clock-give"
            } else {
                "ruling-clock-take"
            };
            let name = &game.players[order.seat()];
            Choice::new(order, self.ui.with(label, "name", name))
        };
        ClockOrder::ALL.map(choice).to_vec()
    }

    fn entries(&self) -> Vec<Choice> {
        let entries = self.bench.entries.iter();
        entries
            .map(|entry| Choice::new(entry.entry_id, &entry.name))
            .collect()
    }

    /// The articles of the rules by which the engine finds a foul. Any other verdict may be beside the point.
    fn articles(&self) -> String {
        let verdict = self.dossier.file.verdict.as_ref();
        let stone = verdict.and_then(|verdict| verdict.stone.as_ref());
        let foul = stone.filter(|stone| !stone.kinds.is_empty());
        foul.map_or_else(String::new, |stone| stone.articles.join(", "))
    }
}
