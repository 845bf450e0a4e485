//! Logged settings by their labels, with their values in words.

use serde_json::Value;

use super::{Telling, compare};
use crate::model::log_details::{LoggedSetting, read_fields};
use crate::model::{
    Acceleration, Bond, Category, EarlyLeavers, Eligibility, KeepApart, MatchRules, Message,
    OnlineRules, Prize, Prizes, SelfService, TeamRules, Unknowns, Visibility,
};
use crate::render::clock::{describe_clock, describe_span};
use crate::render::narrator::Difference;
use crate::tournament::{ByeKind, Scoring};

impl Telling<'_> {
    pub(super) fn changed_settings(self) -> Vec<Difference> {
        let before = self.settings(&self.logged.old_value);
        compare(&before, self.settings(&self.logged.new_value))
    }

    /// Those that the event was created with, leaving out what was not set.
    pub(super) fn first_settings(self) -> Vec<Difference> {
        let unset = self.narrator.word("log-none");
        let mut settings = self.settings(&self.logged.new_value);
        settings.retain(|line| line.after != unset);
        settings
    }

    fn settings(self, details: &Value) -> Vec<Difference> {
        let settings = read_fields(details).into_iter();
        let has_exact_fee = details
            .get("fee")
            .is_some_and(|fee| !fee.is_null() || details["entry_fee"].is_null());
        let telling = settings.filter(|setting| match setting {
            LoggedSetting::EntryFee(_) => !has_exact_fee,
            LoggedSetting::Fee(_) => has_exact_fee,
            _ => true,
        });
        telling.flat_map(|setting| self.setting(setting)).collect()
    }

    fn line(self, setting: &str, value: impl ToString) -> Difference {
        Difference {
            label: self.narrator.term("log-setting", setting),
            before: None,
            after: value.to_string(),
        }
    }

    fn list_or_none(self, items: impl IntoIterator<Item = String>) -> String {
        self.or_none(Some(self.narrator.join(items)))
    }

    /// A setting that has parts gives a line for each.
    fn setting(self, setting: LoggedSetting) -> Vec<Difference> {
        use LoggedSetting as Setting;

        let narrator = self.narrator;
        let yes_or_no = |answer: bool| narrator.term("log", answer);
        let (name, value) = match setting {
            Setting::Teams(rules) => return self.team_rules(rules),
            Setting::Matches(rules) => return self.match_rules(rules),
            Setting::SelfService(allowed) => return self.self_service(allowed),
            Setting::Online(rules) => return self.online_rules(rules),
            Setting::Prizes(prizes) => return self.prizes(&prizes),
            Setting::Clocks(clocks) => ("clocks", narrator.term("clocks", clocks)),
            Setting::Name(name) => ("name", name),
            Setting::Format(format) => ("format", narrator.term("format", format)),
            Setting::OpeningRule(rule) => ("opening-rule", narrator.language.rule_name(rule.0)),
            Setting::Wins(wins) => ("wins", narrator.term("wins", wins.0)),
            Setting::PlayersEnterActions(answer) => ("players-enter-actions", yes_or_no(answer)),
            Setting::MoveDelaySeconds(seconds) => ("move-delay-seconds", seconds.to_string()),
            Setting::TimeControl(clock) => {
                let clock = clock.map(|clock| narrator.say(&describe_clock(&clock)));
                ("time-control", self.or_none(clock))
            }
            Setting::TimeZone(zone) => {
                let city = zone.parse().map(|known| narrator.language.city_of(known));
                ("time-zone", city.unwrap_or(zone))
            }
            Setting::Location(place) => ("location", self.or_none(place)),
            Setting::Description(text) => ("description", self.or_none(text)),
            Setting::StartDate(date) => ("start-date", self.or_none(date)),
            Setting::EndDate(date) => ("end-date", self.or_none(date)),
            Setting::Visibility(Visibility::Public) => ("visibility", narrator.word("log-public")),
            Setting::Visibility(Visibility::Private) => {
                ("visibility", narrator.word("log-private"))
            }
            Setting::Rated(answer) => ("rated", yes_or_no(answer)),
            Setting::Rounds(count) => ("rounds", self.or_none(count)),
            Setting::Cycles(count) => ("cycles", count.to_string()),
            Setting::GamesPerPairing(count) => ("games-per-pairing", count.to_string()),
            Setting::Eligibility(limits) => ("eligibility", self.list_or_none(self.limits(limits))),
            Setting::FirstTable(number) => ("first-table", self.or_none(number)),
            Setting::TopSeedOpens(answer) => {
                ("top-seed-opens", self.or_none(answer.map(yes_or_no)))
            }
            Setting::Acceleration(Acceleration::None) => {
                ("acceleration", narrator.word("log-none"))
            }
            Setting::Acceleration(Acceleration::Baku) => {
                ("acceleration", narrator.word("log-baku"))
            }
            Setting::KeepApart(rules) => {
                let rules = rules.iter().map(|rule| self.kept_apart(rule));
                ("keep-apart", self.list_or_none(rules))
            }
            Setting::CheckIn(answer) => ("require-check-in", yes_or_no(answer)),
            Setting::RegistrationOpen(answer) => ("registration-open", yes_or_no(answer)),
            Setting::AppealMinutes(minutes) => ("appeal-minutes", minutes.to_string()),
            Setting::SecondWarningLoses(answer) => ("second-warning-loses", yes_or_no(answer)),
            Setting::EntryFee(fee) => ("entry-fee", self.or_none(fee)),
            Setting::Fee(fee) => ("entry-fee", self.or_none(fee)),
            Setting::Currency(code) => ("currency", self.or_none(code)),
            Setting::ChecksMembership(answer) => ("checks-membership", yes_or_no(answer)),
            Setting::BestOfClub(count) => ("best-of-club", self.or_none(count)),
            Setting::Unknown(unknown) => ("unknown", self.unknowns(unknown)),
            Setting::LateEntryBye(value) => {
                let kind = ByeKind::from(value);
                ("late-entry-bye", narrator.term("byekind", kind))
            }
            Setting::EarlyLeavers(EarlyLeavers::StrikeOut) => {
                ("early-leavers", narrator.word("log-leavers-strike_out"))
            }
            Setting::EarlyLeavers(EarlyLeavers::Forfeit) => {
                ("early-leavers", narrator.word("log-leavers-forfeit"))
            }
            Setting::Scoring(scoring) => ("scoring", self.scoring(scoring)),
            Setting::Tiebreaks(tiebreaks) => {
                let names = tiebreaks
                    .iter()
                    .map(|tiebreak| narrator.say(&Message::tiebreak(&tiebreak.to_string())));
                ("tiebreaks", self.list_or_none(names))
            }
            Setting::Unplayed(way) => ("unplayed", narrator.term("log-unplayed", way)),
            Setting::UnratedRating(rating) => ("unrated-rating", self.or_none(rating)),
            Setting::Categories(categories) => {
                let categories = categories.iter().map(|category| self.category(category));
                ("categories", self.list_or_none(categories))
            }
        };
        vec![self.line(name, value)]
    }

    fn team_rules(self, rules: Option<TeamRules>) -> Vec<Difference> {
        let narrator = self.narrator;
        let mut lines = vec![self.line("teams", narrator.term("log", rules.is_some()))];
        if let Some(rules) = rules {
            lines.extend([
                self.line("boards", rules.boards),
                self.line("reserves", rules.reserves),
                self.line("empty-boards", rules.empty_boards),
                self.line("primary", narrator.term("tiebreak", rules.primary)),
                self.line("match-points", self.scoring(rules.match_points)),
                self.line("lineup-minutes", rules.lineup_minutes),
            ]);
        }
        lines
    }

    fn self_service(self, allowed: SelfService) -> Vec<Difference> {
        let line = |name, answer: bool| self.line(name, self.narrator.term("log", answer));
        vec![
            line("own-check-in", allowed.check_in),
            line("own-absences", allowed.absences),
            line("own-results", allowed.results),
            line("own-scoresheets", allowed.scoresheets),
        ]
    }

    fn online_rules(self, rules: OnlineRules) -> Vec<Difference> {
        let span = |seconds: i32| self.narrator.say(&describe_span(seconds.into()));
        vec![
            self.line("lateness", self.or_none(rules.lateness_seconds.map(span))),
            self.line("no-shows", self.or_none(rules.withdraw_after_no_shows)),
            self.line(
                "automatic-rounds",
                self.narrator.term("log", rules.automatic_rounds),
            ),
            self.line("notice", span(rules.notice_seconds)),
            self.line("draw-after-move", self.or_none(rules.draw_after_move)),
            self.line("leave-days", rules.leave_days),
        ]
    }

    fn prizes(self, prizes: &Prizes) -> Vec<Difference> {
        vec![
            self.line("prizes", self.prize_list(&prizes.places)),
            self.line("prize-ties", self.narrator.term("prize-ties", prizes.ties)),
            self.line("one-prize-each", self.narrator.term("log", prizes.one_each)),
        ]
    }

    fn prize_list(self, prizes: &[Prize]) -> String {
        self.list_or_none(prizes.iter().map(|prize| {
            let parts = prize.amount.map(|amount| amount.to_string()).into_iter();
            parts
                .chain(prize.item.clone())
                .collect::<Vec<_>>()
                .join(" + ")
        }))
    }

    fn unknowns(self, unknown: Unknowns) -> String {
        let parts = [
            (unknown.format, "unknown-format"),
            (unknown.rounds_from.is_some(), "unknown-rounds"),
            (unknown.openers, "unknown-openers"),
        ];
        let missing = parts.into_iter().filter(|(is_unknown, _)| *is_unknown);
        self.list_or_none(missing.map(|(_, word)| self.narrator.word(word)))
    }

    fn match_rules(self, rules: MatchRules) -> Vec<Difference> {
        let narrator = self.narrator;
        let holder = rules.holder_entry_id.map(|id| narrator.entry(Some(id)));
        vec![
            self.line("tie", narrator.term("log-tie", rules.tie)),
            self.line("playoff-games", rules.playoff_games),
            self.line("holder", self.or_none(holder)),
            self.line("third-place", narrator.term("log", rules.third_place)),
        ]
    }

    fn scoring(self, scoring: Scoring) -> String {
        let points = Message::new("log-scoring")
            .text("win", scoring.win)
            .text("draw", scoring.draw)
            .text("loss", scoring.loss)
            .text("bye", scoring.pairing_bye.unwrap_or(scoring.win));
        self.narrator.say(&points)
    }

    fn limits(self, limits: Eligibility) -> Vec<String> {
        let born = |id, year: Option<i32>| year.map(|year| Message::new(id).text("year", year));
        let conditions = [
            born("log-born-from", limits.born_from),
            born("log-born-to", limits.born_to),
            limits.gender.map(|gender| Message::term("gender", gender)),
        ];
        let conditions = conditions.iter().flatten();
        conditions.map(|limit| self.narrator.say(limit)).collect()
    }

    fn category(self, category: &Category) -> String {
        let mut conditions = self.limits(Eligibility {
            born_from: category.born_from,
            born_to: category.born_to,
            gender: category.gender,
        });
        conditions.extend(category.ranks.iter().chain(&category.label).cloned());
        if let Some(fee) = category.fee {
            conditions.push(
                self.narrator
                    .say(&Message::new("log-category-fee").text("fee", fee)),
            );
        }
        if !category.prizes.is_empty() {
            let prizes = Message::new("log-category-prizes")
                .text("prizes", self.prize_list(&category.prizes));
            conditions.push(self.narrator.say(&prizes));
        }
        if conditions.is_empty() {
            return category.name.clone();
        }
        format!("{} ({})", category.name, self.narrator.join(conditions))
    }

    fn kept_apart(self, rule: &KeepApart) -> String {
        let narrator = self.narrator;
        let whom = match rule.by {
            Bond::Club => narrator.word("log-bond-club"),
            Bond::Country => narrator.word("log-bond-country"),
            Bond::Entries => narrator.entries(&rule.entry_ids),
        };
        let rounds = match rule.to_round {
            Some(last) => Message::new("log-apart-until").number("to", last),
            None => Message::new("log-apart-from"),
        };
        let first = rule.from_round.unwrap_or(1);
        narrator.say(&rounds.number("from", first).text("names", whom))
    }
}
