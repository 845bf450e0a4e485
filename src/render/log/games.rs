//! Tells what happened to games: moves, records, clocks and results.

use super::{Telling, Told};
use crate::model::log_details::{LoggedClocks, LoggedGame, LoggedGames, read_details};
use crate::model::{BySeat, GameStatus, LogEntry, Message};
use crate::render::actions;
use crate::render::narrator::{Difference, capitalized, clock_reading};
use crate::render::remedies::GameAspect;
use crate::rules::Seat;

pub(super) fn aspect(game: &LoggedGame, status: Option<GameStatus>) -> GameAspect {
    GameAspect {
        status: status.unwrap_or_default(),
        result: game.result,
        actions: game.actions.clone().unwrap_or_default(),
    }
}

impl Telling<'_> {
    pub(super) fn about_game(self, sentence: Message) -> Told {
        let game = self.narrator.game(self.logged.game_id);
        sentence.text("game", game).into()
    }

    pub(super) fn actions_added(self, sentence: Message, run: &[LogEntry]) -> Told {
        let added: Vec<String> = run
            .iter()
            .filter_map(|logged| read_details::<LoggedGame>(&logged.new_value).actions)
            .flatten()
            .collect();
        let start: LoggedGame = run
            .first()
            .map(|first| read_details(&first.old_value))
            .unwrap_or_default();
        let moves_before = start
            .action_count
            .and_then(|count| self.moves_before(count, &added));

        let listed = actions::list(&added, moves_before, self.narrator.language);
        let new_result = self.after::<LoggedGame>().result;
        let ending = (new_result != start.result).then(|| {
            let result = self.narrator.result(self.logged.game_id, new_result);
            self.fact("told-the-result", result)
        });
        self.about_game(sentence.number("count", actions::count_moves(&added)))
            .remarking((!listed.is_empty()).then_some(listed))
            .showing(ending)
    }

    /// The log counts the earlier actions and does not list them. How many of them were moves can be
    /// read from the game, as long as its record still has the added ones in that place.
    fn moves_before(self, action_count: usize, added: &[String]) -> Option<usize> {
        if action_count == 0 {
            return Some(0);
        }
        let game = self.narrator.state.game(self.logged.game_id?).ok()?;
        let record = game.action_list();
        let (earlier, rest) = record.split_at_checked(action_count)?;
        rest.starts_with(added)
            .then(|| actions::count_moves(earlier))
    }

    pub(super) fn record_replaced(self, sentence: Message) -> Told {
        let old_actions = self.before::<LoggedGame>().actions;
        if old_actions.is_some_and(|actions| actions.is_empty()) {
            return self.record_changed(Message::new("log-record-entered"));
        }
        self.record_changed(sentence)
    }

    pub(super) fn record_changed(self, sentence: Message) -> Told {
        let game = self.logged.game_id;
        let old = aspect(&self.before(), None);
        let new = aspect(&self.after(), None);
        self.about_game(sentence)
            .showing(self.narrator.game_differences(game, game, &old, &new))
    }

    pub(super) fn draw_offered(self, sentence: Message) -> Told {
        let players = self.narrator.players(self.logged.game_id);
        let seat = self.after::<LoggedGame>().draw_offered_by;
        let offerer = seat.map(|seat| self.fact("log-offered-by", players[seat.0].clone()));
        self.about_game(sentence).showing(offerer)
    }

    pub(super) fn time_left_noted(self, sentence: Message) -> Told {
        let readings = |LoggedClocks { first, second }| {
            let reading = |seconds: i32| clock_reading(seconds.unsigned_abs());
            BySeat { first, second }.map(|seconds| seconds.map(reading))
        };
        let old = readings(self.before());
        let new = readings(self.after());
        let players = self.narrator.players(self.logged.game_id);
        let clocks = [Seat::First, Seat::Second]
            .into_iter()
            .filter(|seat| old[*seat] != new[*seat])
            .map(|seat| Difference {
                label: players[seat].clone(),
                before: old[seat].clone(),
                after: self.or_none(new[seat].as_ref()),
            });
        self.about_game(sentence).showing(clocks)
    }

    pub(super) fn result_entered(self, sentence: Message) -> Told {
        let result = self.after::<LoggedGame>().result;
        let sentence = match result {
            Some(_) => sentence.text("result", self.narrator.result(self.logged.game_id, result)),
            None => Message::new("log-some-result-entered"),
        };
        self.about_game(sentence)
            .showing(self.noted_black())
            .showing(self.result_for_rating())
    }

    pub(super) fn result_changed(self, sentence: Message) -> Told {
        self.record_changed(sentence)
            .showing(self.noted_black())
            .showing(self.result_for_rating())
    }

    /// It is told only where it is not simply the result, before or after.
    fn result_for_rating(self) -> Option<Difference> {
        let [old, new]: [LoggedGame; 2] = [self.before(), self.after()];
        let is_special = |game: &LoggedGame| game.unrated || game.rated_result.is_some();
        let in_words = |game: &LoggedGame| match game.rated_result.or(game.result) {
            Some(result) if !game.unrated => {
                self.narrator.result(self.logged.game_id, Some(result))
            }
            _ => self.narrator.word("log-not-rated"),
        };
        let after = in_words(&new);
        (is_special(&old) || is_special(&new)).then(|| Difference {
            before: Some(in_words(&old)).filter(|before| old.result.is_some() && *before != after),
            ..self.fact("log-for-rating", after.clone())
        })
    }

    fn noted_black(self) -> Option<Difference> {
        let players = self.narrator.players(self.logged.game_id);
        let name = |game: LoggedGame| game.black.map(|seat| players[seat.0].clone());
        let before = name(self.before());
        let after = name(self.after()).filter(|name| Some(name) != before.as_ref())?;
        Some(Difference {
            before,
            ..self.fact("log-played-black", after)
        })
    }

    /// The results that a change gave to several games at once.
    pub(super) fn listed_results(self) -> Vec<Difference> {
        let narrator = self.narrator;
        let old = self.before::<LoggedGames>().results;
        let new = self.after::<LoggedGames>().results;
        let mut lines = Vec::new();
        for (index, listed) in new.iter().enumerate() {
            let game = listed.game_id;
            let result = listed.counted_result();
            let old_result = old.get(index).and_then(|old| old.counted_result());
            let replaced = old_result.filter(|_| old_result != result);
            lines.push(Difference {
                label: capitalized(&narrator.game(game)),
                before: replaced.map(|old| narrator.result(game, Some(old))),
                after: narrator.result(game, result),
            });
        }
        lines
    }
}
