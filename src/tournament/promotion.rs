//! Fills next season's leagues from this season's standings.
//!
//! Each league keeps its size. The last of each group go down, and every place that they or anyone else
//! leave free goes to the best of the league below. So a declined place passes down, through all leagues.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Points;

/// One line of a group's final standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finisher<Id> {
    pub id: Id,
    /// Those who are level share one.
    pub rank: usize,
    pub points: Points,
    pub plays_on: bool,
}

/// Its groups, each best first.
pub(crate) type League<Id> = Vec<Vec<Finisher<Id>>>;

/// Two who are level in their group, and would not be in one league.
#[derive(Debug, PartialEq)]
pub(crate) struct Tie<Id>(pub Finisher<Id>, pub Finisher<Id>);

/// Takes the leagues from the top down, and gives who is in each group of each.
pub(crate) fn next_season<Id: Copy + PartialEq>(
    leagues: &[League<Id>],
    relegated_from_a_group: usize,
) -> Result<Vec<Vec<Vec<Id>>>, Tie<Id>> {
    let mut ladder = ladder(leagues, relegated_from_a_group);
    let mut new_leagues: Vec<Vec<Id>> = Vec::new();
    for league in leagues {
        let size: usize = league.iter().map(Vec::len).sum();
        let level = new_leagues.len();
        let mut members = Vec::new();
        while members.len() < size && !ladder.is_empty() {
            // The relegated keep their places only if nobody below wants them.
            let next = ladder
                .iter()
                .position(|rung| rung.relegated_from != Some(level));
            members.extend(ladder.remove(next.unwrap_or(0)).map(|rung| rung.id));
        }
        new_leagues.push(members);
    }

    let dealt = new_leagues.iter().zip(leagues);
    let filled: Vec<_> = dealt
        .map(|(members, old)| deal(members, old.len()))
        .collect();

    for group in leagues.iter().flatten() {
        let playing: Vec<_> = group.iter().filter(|finisher| finisher.plays_on).collect();
        for pair in playing.windows(2) {
            if pair[0].rank == pair[1].rank && are_parted(pair[0], pair[1], &filled) {
                return Err(Tie(*pair[0], *pair[1]));
            }
        }
    }
    Ok(filled)
}

/// Whether the two have come into different leagues.
fn are_parted<Id: PartialEq>(
    one: &Finisher<Id>,
    other: &Finisher<Id>,
    filled: &[Vec<Vec<Id>>],
) -> bool {
    let level_of = |id| {
        filled
            .iter()
            .position(|groups| groups.iter().any(|group| group.contains(id)))
    };
    level_of(&one.id) != level_of(&other.id)
}

/// Those who were level with someone of another group, and have come into another league than they.
/// No play-off can part them, so the order of the groups has.
pub(crate) fn parted_across_groups<Id: Copy + PartialEq>(
    leagues: &[League<Id>],
    filled: &[Vec<Vec<Id>>],
) -> Vec<Id> {
    let mut parted = Vec::new();
    for league in leagues {
        let playing = || league.iter().flatten().filter(|finisher| finisher.plays_on);
        for one in playing() {
            let mut equals =
                playing().filter(|other| (other.rank, other.points) == (one.rank, one.points));
            if equals.any(|other| are_parted(one, other, filled)) {
                parted.push(one.id);
            }
        }
    }
    parted
}

struct Rung<Id> {
    id: Id,
    relegated_from: Option<usize>,
}

/// All who play on, by league. Within one, those who stay come first, by their places and then their points.
fn ladder<Id: Copy>(leagues: &[League<Id>], relegated_from_a_group: usize) -> VecDeque<Rung<Id>> {
    let mut ladder = VecDeque::new();
    for (level, league) in leagues.iter().enumerate() {
        let has_league_below = level + 1 < leagues.len();
        let mut finishers = Vec::new();
        for group in league {
            for (place, finisher) in group.iter().enumerate() {
                let goes_down = has_league_below && place + relegated_from_a_group >= group.len();
                finishers.push((goes_down, place, finisher));
            }
        }
        finishers.retain(|(_, _, finisher)| finisher.plays_on);
        finishers.sort_by_key(|(goes_down, place, finisher)| {
            (*goes_down, *place, Reverse(finisher.points))
        });
        ladder.extend(finishers.iter().map(|(goes_down, _, finisher)| Rung {
            id: finisher.id,
            relegated_from: goes_down.then_some(level),
        }));
    }
    ladder
}

/// To and fro, so that the groups are about equally strong.
fn deal<Id: Copy>(best_first: &[Id], groups: usize) -> Vec<Vec<Id>> {
    let mut dealt = vec![Vec::new(); groups];
    let to_and_fro = (0..groups).chain((0..groups).rev()).cycle();
    for (id, group) in best_first.iter().zip(to_and_fro) {
        dealt[group].push(*id);
    }
    dealt
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter for each player, best first. One in upper case has declined.
    fn group(players: &str) -> Vec<Finisher<char>> {
        let finisher = |(id, rank): (char, usize)| Finisher {
            id,
            rank,
            points: Points::ZERO,
            plays_on: id.is_lowercase(),
        };
        players.chars().zip(1..).map(finisher).collect()
    }

    /// Leagues are parted by `/`, and groups by a space.
    fn after_exchanging(count: usize, leagues: &str) -> String {
        let leagues: Vec<League<char>> = leagues
            .split('/')
            .map(|league| league.split(' ').map(group).collect())
            .collect();
        let written = |league: &Vec<Vec<char>>| {
            league
                .iter()
                .map(String::from_iter)
                .collect::<Vec<_>>()
                .join(" ")
        };
        next_season(&leagues, count)
            .unwrap()
            .iter()
            .map(written)
            .collect::<Vec<_>>()
            .join("/")
    }

    #[test]
    fn the_last_of_each_league_change_places_with_the_best_below() {
        assert_eq!(after_exchanging(1, "abcd/efgh/ijkl"), "abce/dfgi/hjkl");
        assert_eq!(after_exchanging(2, "abcd/efgh"), "abef/cdgh");
    }

    #[test]
    fn a_declined_place_passes_down_through_every_league() {
        assert_eq!(after_exchanging(1, "aBcd/efgh/ijkl"), "acef/dgij/hkl");
        assert_eq!(after_exchanging(1, "abcd/Efgh/ijkl"), "abcf/dgij/hkl");
    }

    #[test]
    fn the_relegated_stay_if_nobody_below_wants_their_places() {
        assert_eq!(after_exchanging(1, "abcd/EF"), "abcd/");
    }

    #[test]
    fn the_winners_of_all_groups_go_up_before_any_second() {
        assert_eq!(after_exchanging(2, "abcd/efg hij"), "abeh/cig dfj");
    }

    #[test]
    fn a_tie_for_the_last_safe_place_is_refused() {
        let mut top = group("abcd");
        top[3].rank = 3;

        let Tie(one, other) = next_season(&[vec![top], vec![group("ef")]], 1).unwrap_err();

        assert_eq!((one.id, other.id), ('c', 'd'));
    }

    #[test]
    fn level_winners_of_two_groups_who_get_different_leagues_are_named() {
        let leagues = [vec![group("ab")], vec![group("cd"), group("ef")]];
        let filled = next_season(&leagues, 1).unwrap();

        assert_eq!(parted_across_groups(&leagues, &filled), ['c', 'e']);
    }
}
