use crate::tournament::Points;
use crate::tournament::pairing::Field;
use crate::tournament::pairing::field::Player;

/// One score group with those who moved down into it, and everyone still below.
pub(super) struct Bracket<'a> {
    pub field: &'a Field,
    /// In ranking order. A place in this list is a bracket sequence number, less one.
    pub players: Vec<usize>,
    /// How many of `players` moved down. The others are residents.
    pub moved_down: usize,
    pub lower: &'a [usize],
    /// How many of `lower` are the next score group.
    pub next_group: usize,
    /// In an odd field, the lowest score that the bye can go to (C5).
    pub bye_score: Option<Points>,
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
    pub(super) fn new(
        field: &'a Field,
        moved_down: &[usize],
        waiting: &'a [usize],
        bye_score: Option<Points>,
    ) -> Self {
        let top_group = |players: &[usize]| {
            players
                .iter()
                .take_while(|player| {
                    field.players[**player].score == field.players[players[0]].score
                })
                .count()
        };
        let (residents, lower) = waiting.split_at(top_group(waiting));
        Self {
            field,
            players: [moved_down, residents].concat(),
            moved_down: moved_down.len(),
            lower,
            next_group: top_group(lower),
            bye_score,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.players.len()
    }

    pub(super) fn player(&self, place: usize) -> &Player {
        &self.field.players[self.players[place]]
    }

    /// Two players who moved down never meet.
    pub(super) fn may_pair(&self, a: usize, b: usize) -> bool {
        a.max(b) >= self.moved_down && self.field.may_meet(self.players[a], self.players[b])
    }

    pub(super) fn may_have_bye(&self, entrant: usize) -> bool {
        let player = &self.field.players[entrant];
        player.may_have_bye && Some(player.score) == self.bye_score
    }

    /// Whether the bye may go to one of this bracket.
    pub(super) fn reaches_the_bye(&self) -> bool {
        self.bye_score
            .is_some_and(|score| score >= self.player(self.len() - 1).score)
    }
}
