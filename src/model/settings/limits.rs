//! Tidies the settings' text, and checks the rules that their schema does not state.
//!
//! A setting's own bounds stand in its `#[schema]` attribute, and need no code here.

use std::collections::HashSet;

use utoipa::ToSchema;

use super::bounds::{self, DependentBounds};
use super::schema;
use crate::model::{
    Acceleration, Bond, Category, Clocks, Faults, Money, Prize, Prizes, Result, Settings,
};
use crate::tournament::matches::TieRule;
use crate::tournament::{Format, Points};

/// For tidying text whose length is checked against the schema afterwards.
const ANY_LENGTH: usize = usize::MAX;
const LONGEST_RANK: usize = 30;

impl Settings {
    /// Also tidies their text.
    pub(crate) fn check(&mut self) -> Result<()> {
        let mut faults = Faults::default();
        tidy_description(&mut faults, self);
        tidy_categories(&mut faults, self);
        tidy_money(&mut faults, self);
        check_calendar(&mut faults, self);
        check_rounds(&mut faults, self);

        let tidied = serde_json::to_value(&*self)?;
        bounds::check(&mut faults, &tidied, &dependent_bounds(self));

        check_cycles(&mut faults, self);
        check_acceleration(&mut faults, self);
        check_keep_apart(&mut faults, self);
        check_matches(&mut faults, self);
        check_teams(&mut faults, self);
        check_ranking(&mut faults, self);
        check_clock(&mut faults, self);
        faults.finish()
    }
}

/// Which of the settings that not every format has are open to one.
#[derive(Default)]
struct OpenSettings {
    rounds: bool,
    cycles: bool,
    acceleration: bool,
    keep_apart: bool,
    tie: bool,
    third_place: bool,
}

fn open_to(format: Format) -> OpenSettings {
    let none = OpenSettings::default();
    match format {
        Format::RoundRobin => OpenSettings {
            cycles: true,
            ..none
        },
        Format::Swiss => OpenSettings {
            rounds: true,
            acceleration: true,
            keep_apart: true,
            ..none
        },
        Format::Knockout => OpenSettings {
            third_place: true,
            ..none
        },
        Format::Match => OpenSettings { tie: true, ..none },
    }
}

fn tidy_description(faults: &mut Faults, settings: &mut Settings) {
    faults.line("name", &mut settings.name, ANY_LENGTH);
    faults.optional_line("location", &mut settings.location, ANY_LENGTH);
    faults.optional_paragraphs("description", &mut settings.description, ANY_LENGTH);
}

fn tidy_categories(faults: &mut Faults, settings: &mut Settings) {
    let most_categories = schema::most_items_of_setting("categories");
    let most_ranks = schema::most_items_in(&Category::name(), "ranks");

    let mut names = HashSet::new();
    for (index, category) in settings
        .categories
        .iter_mut()
        .enumerate()
        .take(most_categories)
    {
        let field = |name: &str| format!("categories[{index}].{name}");
        faults.line(&field("name"), &mut category.name, ANY_LENGTH);
        let is_new_name = names.insert(category.name.clone());
        faults.require(is_new_name, &field("name"), "repeated");

        faults.optional_line(&field("label"), &mut category.label, ANY_LENGTH);
        for rank in category.ranks.iter_mut().take(most_ranks) {
            faults.line(&field("ranks"), rank, LONGEST_RANK);
        }
        tidy_prizes(faults, &field("prizes"), &mut category.prizes);
    }
}

fn tidy_money(faults: &mut Faults, settings: &mut Settings) {
    // A whole fee that is out of its bounds is left for them to refuse.
    if settings.fee.is_some()
        || settings
            .entry_fee
            .is_some_and(|fee| Money::try_from(f64::from(fee)).is_ok())
    {
        settings.set_standard_fee(settings.standard_fee());
    }
    faults.optional_line("currency", &mut settings.currency, ANY_LENGTH);
    if let Some(code) = &mut settings.currency {
        code.make_ascii_uppercase();
        let is_code = code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase());
        faults.require(is_code, "currency", "not_a_currency");
    }
    tidy_prizes(faults, "prizes.places", &mut settings.prizes.places);
}

fn tidy_prizes(faults: &mut Faults, list: &str, prizes: &mut [Prize]) {
    let most = schema::most_items_in(&Prizes::name(), "places");
    for (index, prize) in prizes.iter_mut().enumerate().take(most) {
        faults.optional_line(
            &format!("{list}[{index}].item"),
            &mut prize.item,
            ANY_LENGTH,
        );
        let is_something = prize.money() > Money::ZERO || prize.item.is_some();
        faults.require(
            is_something,
            &format!("{list}[{index}].amount"),
            "empty_prize",
        );
    }
}

fn dependent_bounds(settings: &Settings) -> DependentBounds {
    let mut dependent = DependentBounds::default();
    if let Some(most) = most_games_per_pairing(settings) {
        dependent.most.insert("games_per_pairing".to_owned(), most);
    }
    if let Some(teams) = settings.teams {
        let all_but_one = i32::from(teams.boards) - 1;
        dependent
            .most
            .insert("teams.empty_boards".to_owned(), all_but_one);
    }

    // A span of years or of rounds cannot end before it starts.
    if let Some(year) = settings.eligibility.born_from {
        dependent
            .least
            .insert("eligibility.born_to".to_owned(), year);
    }
    for (index, category) in settings.categories.iter().enumerate() {
        if let Some(year) = category.born_from {
            dependent
                .least
                .insert(format!("categories[{index}].born_to"), year);
        }
    }
    for (index, rule) in settings.keep_apart.iter().enumerate() {
        if let Some(round) = rule.from_round {
            dependent
                .least
                .insert(format!("keep_apart[{index}].to_round"), round);
        }
    }
    dependent
}

/// `None` where the documented bound holds.
fn most_games_per_pairing(settings: &Settings) -> Option<i32> {
    if settings.teams.is_some() {
        return Some(1);
    }
    match settings.format {
        Format::RoundRobin | Format::Swiss => Some(2),
        Format::Knockout | Format::Match => None,
    }
}

fn check_calendar(faults: &mut Faults, settings: &Settings) {
    let is_known_zone = settings.time_zone.parse::<chrono_tz::Tz>().is_ok();
    faults.require(is_known_zone, "time_zone", "unknown_time_zone");

    faults.date("start_date", settings.start_date);
    faults.date("end_date", settings.end_date);
    if let Some(start) = settings.start_date
        && let Some(end) = settings.end_date
    {
        faults.require(start <= end, "end_date", "before_start");
    }
}

fn check_rounds(faults: &mut Faults, settings: &Settings) {
    if open_to(settings.format).rounds {
        faults.require(settings.rounds.is_some(), "rounds", "required");
    } else {
        faults.require(settings.rounds.is_none(), "rounds", "swiss_only");
    }
}

fn check_cycles(faults: &mut Faults, settings: &Settings) {
    if settings.cycles > 1 {
        faults.require(
            open_to(settings.format).cycles,
            "cycles",
            "round_robin_only",
        );
    }
}

fn check_acceleration(faults: &mut Faults, settings: &Settings) {
    if settings.acceleration == Acceleration::None {
        return;
    }
    faults.require(
        open_to(settings.format).acceleration,
        "acceleration",
        "swiss_only",
    );

    let scoring = settings.scoring;
    let fits_baku = scoring.win == scoring.draw * 2 && scoring.loss == Points::ZERO;
    faults.require(fits_baku, "acceleration", "unfit_for_baku");
}

fn check_keep_apart(faults: &mut Faults, settings: &Settings) {
    if settings.keep_apart.is_empty() {
        return;
    }
    faults.require(
        open_to(settings.format).keep_apart,
        "keep_apart",
        "swiss_only",
    );

    let most_rules = schema::most_items_of_setting("keep_apart");
    for (index, rule) in settings.keep_apart.iter().enumerate().take(most_rules) {
        let has_fitting_entries = match rule.by {
            Bond::Entries => rule.entry_ids.len() >= 2,
            Bond::Club | Bond::Country => rule.entry_ids.is_empty(),
        };
        let field = format!("keep_apart[{index}].entry_ids");
        faults.require(has_fitting_entries, &field, "entries_to_keep_apart");
    }
}

fn check_matches(faults: &mut Faults, settings: &Settings) {
    let open = open_to(settings.format);
    if settings.matches.tie != TieRule::Playoff {
        faults.require(open.tie, "matches.tie", "match_only");
    }
    if settings.matches.third_place {
        faults.require(open.third_place, "matches.third_place", "knockout_only");
    }
}

fn check_teams(faults: &mut Faults, settings: &Settings) {
    let Some(teams) = settings.teams else {
        let ranks_teams = settings
            .tiebreaks
            .iter()
            .any(|tiebreak| tiebreak.is_for_teams());
        faults.require(!ranks_teams, "tiebreaks", "teams_only");
        return;
    };
    faults.require(!settings.format.has_bracket(), "teams", "not_in_a_bracket");
    faults.require(
        !settings.registration_open,
        "registration_open",
        "not_for_teams",
    );
    faults.require(
        teams.match_points.is_sound(),
        "teams.match_points",
        "unsound_scoring",
    );
}

fn check_ranking(faults: &mut Faults, settings: &Settings) {
    faults.require(settings.scoring.is_sound(), "scoring", "unsound_scoring");

    let list = &settings.tiebreaks;
    let has_repeats = (0..list.len()).any(|index| !list[index].can_follow(&list[..index]));
    faults.require(!has_repeats, "tiebreaks", "repeated");
}

fn check_clock(faults: &mut Faults, settings: &Settings) {
    match settings.time_control {
        Some(control) => control.check(faults),
        None => faults.require(
            settings.clocks == Clocks::Announced,
            "time_control",
            "needed_by_server_clocks",
        ),
    }
}
