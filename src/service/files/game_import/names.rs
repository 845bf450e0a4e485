//! Whether a name in a game's file is that of one of its players.

use std::collections::BTreeSet;

use crate::model::fold;
use crate::model::names::Names;
use crate::rules::Seat;
use crate::service::views::{GamePlayer, GameView};

pub(super) type Words = BTreeSet<String>;

/// A value in a file can be far longer than any name, and comparing it would take long.
const LONGEST_NAME: usize = 300;

/// What programs write where nobody has typed a name.
const PLACEHOLDERS: [&str; 14] = [
    "black",
    "white",
    "unknown",
    "nn",
    "human",
    "player",
    "黑方",
    "白方",
    "黑棋",
    "白棋",
    "黒",
    "白",
    "чёрные",
    "белые",
];

/// Whether that is the name of the seat's player, in either script and in any order of its words.
pub(super) fn is_called(game: &GameView, seat: Seat, name: &str) -> bool {
    fits(game, seat, name, |stated, known| stated == known)
}

/// The same, or a part of that name, with initials, or with a rank or a country added.
pub(super) fn may_be_called(game: &GameView, seat: Seat, name: &str) -> bool {
    fits(game, seat, name, |stated, known| {
        known.is_subset(stated) || is_shortened(stated, known)
    })
}

pub(super) fn is_placeholder(name: &str) -> bool {
    words(name).is_empty() || PLACEHOLDERS.contains(&name.to_lowercase().as_str())
}

/// Names that the register would not take for one person's are left to `words_fit`.
fn fits(game: &GameView, seat: Seat, name: &str, words_fit: fn(&Words, &Words) -> bool) -> bool {
    let Some(player) = player_at(game, seat) else {
        return false;
    };
    let known = Names::new(&player.name, player.native_name.as_deref());
    let name = format!("{name:.LONGEST_NAME$}");
    let stated = Names::new(&name, None);
    if known.likeness(&stated).is_some() {
        return !known.differ_natively(&stated);
    }

    let stated = words(&name);
    let mut spellings = std::iter::once(&player.name).chain(&player.native_name);
    spellings.any(|known| words_fit(&stated, &words(known)))
}

const fn player_at(game: &GameView, seat: Seat) -> Option<&GamePlayer> {
    match seat {
        Seat::First => game.heading.first.as_ref(),
        Seat::Second => game.heading.second.as_ref(),
    }
}

fn is_shortened(stated: &Words, known: &Words) -> bool {
    let is_initial = |word: &String| {
        matches!(word.as_bytes(), [b'a'..=b'z'])
            && known.iter().any(|whole| whole.starts_with(word))
    };
    !stated.is_disjoint(known) && stated.difference(known).all(is_initial)
}

pub(super) fn words(name: &str) -> Words {
    fold(&format!("{name:.LONGEST_NAME$}"))
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
