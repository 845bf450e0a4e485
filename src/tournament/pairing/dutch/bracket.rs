//! A bracket, and the candidates that pair it.
//!
//! An *entrant* is an index into the start list. A *place* is an index into the bracket, so a lower
//! place is a higher player. Places past the bracket's end run on into the players below it.

use super::completion::Completion;
use crate::tournament::pairing::Field;
use crate::tournament::pairing::player::Player;

/// One score group with those who moved down into it, and everyone still below.
pub(super) struct Bracket<'a> {
    pub field: &'a Field,
    /// The entrant at each place, in ranking order. FIDE's bracket sequence number is the place
    /// plus one.
    pub players: Vec<usize>,
    /// How many of `players` moved down. They come first, and the others are residents.
    pub moved_down: usize,
    /// The entrants with lower scores, in ranking order.
    pub lower: &'a [usize],
    /// How many of `lower` are the next score group.
    pub next_group: usize,
    pub completion: &'a Completion,
}

/// One way to pair a bracket, in places of its `players`.
#[derive(Debug, Default)]
pub(super) struct Candidate {
    /// The higher player first.
    pub pairs: Vec<(usize, usize)>,
    /// In ranking order.
    pub floaters: Vec<usize>,
}

impl<'a> Bracket<'a> {
    /// The bracket of the highest score group among those `waiting`.
    pub(super) fn new(
        field: &'a Field,
        moved_down: &[usize],
        waiting: &'a [usize],
        completion: &'a Completion,
    ) -> Self {
        let (residents, lower) = waiting.split_at(top_group_size(field, waiting));
        Self {
            field,
            players: [moved_down, residents].concat(),
            moved_down: moved_down.len(),
            lower,
            next_group: top_group_size(field, lower),
            completion,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.players.len()
    }

    pub(super) fn player(&self, place: usize) -> &Player {
        &self.field.players[self.players[place]]
    }

    /// The entrant at a place, which may lie below the bracket.
    pub(super) fn entrant(&self, place: usize) -> usize {
        match self.players.get(place) {
            Some(&entrant) => entrant,
            None => self.lower[place - self.len()],
        }
    }

    /// The entrants whom a candidate sends down.
    pub(super) fn floaters_of(&self, candidate: &Candidate) -> Vec<usize> {
        candidate
            .floaters
            .iter()
            .map(|&place| self.players[place])
            .collect()
    }

    /// Whether the players at two places may meet. Two who moved down never do.
    pub(super) fn may_pair(&self, a: usize, b: usize) -> bool {
        a.max(b) >= self.moved_down && self.field.may_meet(self.players[a], self.players[b])
    }

    /// Whether C2 and C5 allow that entrant the bye.
    pub(super) fn may_have_bye(&self, entrant: usize) -> bool {
        let player = &self.field.players[entrant];
        player.may_have_bye && Some(player.score) == self.completion.bye_score
    }

    /// Whether the bye may go to one of this bracket.
    pub(super) fn reaches_the_bye(&self) -> bool {
        let residents_score = self.player(self.len() - 1).score;
        let bye_score = self.completion.bye_score;
        bye_score.is_some_and(|score| score >= residents_score)
    }
}

/// How many of these entrants, who are in ranking order, share the highest score.
fn top_group_size(field: &Field, entrants: &[usize]) -> usize {
    let score = |entrant: usize| field.players[entrant].score;
    entrants
        .iter()
        .take_while(|&&entrant| score(entrant) == score(entrants[0]))
        .count()
}
