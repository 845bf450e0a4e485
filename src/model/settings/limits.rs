//! What an event's settings may be.

use crate::model::{Acceleration, Bond, Eligibility, Faults, Result, Settings, TimeControl};
use crate::tournament::matches::TieRule;
use crate::tournament::standings::Tiebreak;
use crate::tournament::{Format, Points};

const MOST_ROUNDS: i32 = 99;

impl Settings {
    /// Also tidies their text.
    pub(crate) fn check(&mut self) -> Result<()> {
        let mut faults = Faults::default();
        check_description(&mut faults, self);
        check_format(&mut faults, self);
        check_swiss(&mut faults, self);
        check_matches(&mut faults, self);
        check_teams(&mut faults, self);
        check_ranking(&mut faults, self);
        check_categories(&mut faults, self);
        self.time_control
            .into_iter()
            .for_each(|clock| check_clock(&mut faults, clock));
        faults.finish()
    }
}

fn check_description(faults: &mut Faults, settings: &mut Settings) {
    faults.line("name", &mut settings.name, 200);
    faults.optional_line("location", &mut settings.location, 200);
    faults.optional_paragraphs("description", &mut settings.description, 5000);
    faults.require(
        settings.time_zone.parse::<chrono_tz::Tz>().is_ok(),
        "time_zone",
        "unknown_time_zone",
    );
    faults.within("move_delay_seconds", settings.move_delay_seconds, 0..=7200);
    faults.within("entry_fee", settings.entry_fee, 0..=100_000_000);
    faults.within("appeal_minutes", settings.appeal_minutes, 0..=43_200);
    faults.date("start_date", settings.start_date);
    faults.date("end_date", settings.end_date);
    faults.require(
        settings
            .start_date
            .zip(settings.end_date)
            .is_none_or(|(start, end)| start <= end),
        "end_date",
        "before_start",
    );
}

fn check_format(faults: &mut Faults, settings: &Settings) {
    let is_swiss = settings.format == Format::Swiss;
    faults.require(settings.rounds.is_some() || !is_swiss, "rounds", "required");
    faults.require(
        settings.rounds.is_none() || is_swiss,
        "rounds",
        "swiss_only",
    );
    faults.within("rounds", settings.rounds, 1..=MOST_ROUNDS);
    faults.within("cycles", i32::from(settings.cycles), 1..=2);
    faults.require(
        settings.cycles < 2 || settings.format == Format::RoundRobin,
        "cycles",
        "round_robin_only",
    );
    faults.within(
        "games_per_pairing",
        i32::from(settings.games_per_pairing),
        1..=match settings.teams {
            Some(_) => 1,
            None if settings.format.has_bracket() => 24,
            None => 2,
        },
    );
    faults.within("first_table", settings.first_table, 1..=9000);
    let Eligibility {
        born_from, born_to, ..
    } = settings.eligibility;
    faults.within("eligibility.born_from", born_from, 1800..=2999);
    faults.within(
        "eligibility.born_to",
        born_to,
        born_from.unwrap_or(1800)..=2999,
    );
}

fn check_matches(faults: &mut Faults, settings: &Settings) {
    let rules = settings.matches;
    faults.within(
        "matches.playoff_games",
        i32::from(rules.playoff_games),
        1..=2,
    );
    faults.require(
        rules.tie == TieRule::Playoff || settings.format == Format::Match,
        "matches.tie",
        "match_only",
    );
    faults.require(
        !rules.third_place || settings.format == Format::Knockout,
        "matches.third_place",
        "knockout_only",
    );
}

fn check_teams(faults: &mut Faults, settings: &Settings) {
    let Some(teams) = settings.teams else {
        return faults.require(
            !settings
                .tiebreaks
                .iter()
                .any(|tiebreak| tiebreak.is_for_teams()),
            "tiebreaks",
            "teams_only",
        );
    };
    faults.require(!settings.format.has_bracket(), "teams", "not_in_a_bracket");
    faults.require(
        !settings.registration_open,
        "registration_open",
        "not_for_teams",
    );
    faults.within("teams.boards", i32::from(teams.boards), 2..=10);
    faults.within("teams.reserves", i32::from(teams.reserves), 0..=10);
    faults.within(
        "teams.empty_boards",
        i32::from(teams.empty_boards),
        0..=i32::from(teams.boards) - 1,
    );
    faults.within("teams.lineup_minutes", teams.lineup_minutes, 0..=1440);
    faults.require(
        teams.match_points.is_sound(),
        "teams.match_points",
        "unsound_scoring",
    );
}

fn check_ranking(faults: &mut Faults, settings: &Settings) {
    faults.require(settings.scoring.is_sound(), "scoring", "unsound_scoring");
    faults.within("unrated_rating", settings.unrated_rating, 0..=4000);
    let list = &settings.tiebreaks;
    faults.at_most("tiebreaks", list.len(), 12);
    let repeats = |(index, tiebreak): (usize, &Tiebreak)| {
        *tiebreak != Tiebreak::DirectEncounter && list[..index].contains(tiebreak)
    };
    faults.require(
        !list.iter().enumerate().any(repeats),
        "tiebreaks",
        "repeated",
    );
}

fn check_clock(faults: &mut Faults, clock: TimeControl) {
    const DAY: i32 = 86_400;
    let bounds = match clock {
        TimeControl::Fischer {
            main_seconds,
            increment_seconds,
        } => {
            vec![
                ("main_seconds", main_seconds, 1..=DAY),
                ("increment_seconds", increment_seconds, 0..=DAY),
            ]
        }
        TimeControl::Periods {
            main_seconds,
            main_moves,
            period_seconds,
            period_moves,
        } => vec![
            ("main_seconds", main_seconds, 1..=DAY),
            ("main_moves", main_moves.unwrap_or(1), 1..=225),
            ("period_seconds", period_seconds, 1..=DAY),
            ("period_moves", period_moves, 1..=225),
        ],
        TimeControl::ByoYomi {
            main_seconds,
            period_seconds,
            periods,
        } => {
            vec![
                ("main_seconds", main_seconds, 0..=DAY),
                ("period_seconds", period_seconds, 1..=DAY),
                ("periods", periods, 1..=100),
            ]
        }
    };
    bounds.into_iter().for_each(|(field, number, range)| {
        faults.within(&format!("time_control.{field}"), number, range)
    });
}

fn check_swiss(faults: &mut Faults, settings: &Settings) {
    let (is_swiss, scoring) = (settings.format == Format::Swiss, settings.scoring);
    let is_accelerated = settings.acceleration != Acceleration::None;
    faults.require(is_swiss || !is_accelerated, "acceleration", "swiss_only");
    faults.require(
        !is_accelerated || scoring.win == scoring.draw * 2 && scoring.loss == Points::ZERO,
        "acceleration",
        "unfit_for_baku",
    );
    faults.require(
        is_swiss || settings.keep_apart.is_empty(),
        "keep_apart",
        "swiss_only",
    );
    faults.at_most("keep_apart", settings.keep_apart.len(), 200);
    for (index, rule) in settings.keep_apart.iter().enumerate().take(200) {
        let field = |name| format!("keep_apart[{index}].{name}");
        faults.within(&field("from_round"), rule.from_round, 1..=MOST_ROUNDS);
        faults.within(
            &field("to_round"),
            rule.to_round,
            rule.from_round.unwrap_or(1)..=MOST_ROUNDS,
        );
        faults.at_most(&field("entry_ids"), rule.entry_ids.len(), 200);
        faults.require(
            if rule.by == Bond::Entries {
                rule.entry_ids.len() >= 2
            } else {
                rule.entry_ids.is_empty()
            },
            &field("entry_ids"),
            "entries_to_keep_apart",
        );
    }
}

fn check_categories(faults: &mut Faults, settings: &mut Settings) {
    faults.at_most("categories", settings.categories.len(), 40);
    let mut names = std::collections::HashSet::new();
    for (index, category) in settings.categories.iter_mut().enumerate().take(40) {
        let field = |name| format!("categories[{index}].{name}");
        faults.line(&field("name"), &mut category.name, 40);
        faults.require(
            names.insert(category.name.clone()),
            &field("name"),
            "repeated",
        );
        faults.within(&field("born_from"), category.born_from, 1800..=2999);
        faults.within(
            &field("born_to"),
            category.born_to,
            category.born_from.unwrap_or(1800)..=2999,
        );
        faults.optional_line(&field("label"), &mut category.label, 40);
        faults.at_most(&field("ranks"), category.ranks.len(), 40);
        category
            .ranks
            .iter_mut()
            .take(40)
            .for_each(|rank| faults.line(&field("ranks"), rank, 30));
    }
}
