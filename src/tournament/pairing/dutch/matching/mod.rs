//! Matchings in general graphs, which know nothing of tournaments.
//!
//! | Question | Where |
//! |---|---|
//! | How many vertices can be matched, and which can be left over? | `maximum` |
//! | Which perfect matchings are the cheapest? | `cheapest`, on `blossoms` |
//! | Which of those are best by one more wish, and then the next? | `shortlist` |
//!
//! Nearly everyone may meet nearly everyone, so a graph is a set of neighbours for each vertex, and
//! a search looks at a whole word of them at once.

mod blossoms;
mod cheapest;
mod maximum;
mod shortlist;
#[cfg(test)]
mod tests;

pub(super) use maximum::{Shortfall, maximize};
pub(super) use shortlist::Shortlist;

/// Some vertices of a graph. All the sets of one graph have the same length.
pub(super) type Set = fixedbitset::FixedBitSet;

const WORD_BITS: usize = usize::BITS as usize;

/// Those of `size` vertices that are listed.
pub(super) fn set_of(size: usize, vertices: impl IntoIterator<Item = usize>) -> Set {
    let mut set = Set::with_capacity(size);
    set.extend(vertices);
    set
}

/// Those of `size` vertices that pass a test.
pub(super) fn set_where(size: usize, is_member: impl Fn(usize) -> bool) -> Set {
    let words = (0..size).step_by(WORD_BITS).map(|first| {
        let vertices = first..size.min(first + WORD_BITS);
        vertices.fold(0, |word, vertex| {
            word | usize::from(is_member(vertex)) << (vertex - first)
        })
    });
    Set::with_capacity_and_blocks(size, words)
}

fn words(set: &Set) -> impl Iterator<Item = usize> {
    set.as_slice().iter().copied()
}

/// The lowest vertex of the set that has these words.
fn first_in(words: impl Iterator<Item = usize>) -> Option<usize> {
    let (index, word) = words.enumerate().find(|&(_, word)| word != 0)?;
    Some(index * WORD_BITS + word.trailing_zeros() as usize)
}

/// The lowest vertex that is in both sets.
fn first_common(one: &Set, other: &Set) -> Option<usize> {
    first_in(words(one).zip(words(other)).map(|(a, b)| a & b))
}
