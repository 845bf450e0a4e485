//! What the page of settings shows.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use strum::VariantNames;

use super::clock::Clock;
use super::format::{FORMATS, Sides};
use super::online::Online;
use super::times::TimesRow;
use crate::event::{Fixable, Progress, require_room};
use crate::model::{Bond, Category, EntryId, Gender, KeepApart, OnlineRules, Result, Settings};
use crate::pages::desk::frame::Desk;
use crate::pages::desk::rule_choice::RuleFields;
use crate::pages::event::all_entries;
use crate::pages::forms::Choice;
use crate::pages::text::{ToText, time_zone};
use crate::pages::time_zones::ZoneChoices;
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::entries::EntrySearch;
use crate::service::events;
use crate::service::events::amendment::{self, Seen};
use crate::service::rounds::schedule;
use crate::service::views::EntryView;
use crate::tournament::matches::TieRule;
use crate::tournament::standings::Tiebreak;
use crate::tournament::{Format, Scoring};

const GENDERS: [Gender; 3] = [Gender::Female, Gender::Male, Gender::Other];

/// The stylesheet shows a spare row only once the one before it is filled.
const SPARE_ROWS: usize = 3;

#[derive(Template)]
#[template(path = "desk/settings.html")]
pub(super) struct SettingsPage<'a> {
    ui: &'a Ui,
    desk: Desk,
    settings: Settings,
    seen: Seen,
    progress: Progress,
    rules: RuleFields,
    zones: ZoneChoices,
    clock: Clock,
    online: Online,
    times: BTreeMap<i32, TimesRow>,
    entries: Vec<EntryView>,
    can_be_deleted: bool,
}

/// A card, as the list of contents links to it.
struct Section {
    id: &'static str,
    title: &'static str,
}

/// A row of a list, with the values that its fields start with.
struct Row<T> {
    /// The start of its fields' names, such as `categories[2]`.
    name: String,
    /// Counted from 1.
    number: usize,
    saved: Option<T>,
}

impl<T: Clone> Row<T> {
    fn all_of(list: &str, saved: &[T], spare: usize) -> Vec<Self> {
        let row = |index: usize| Self {
            name: format!("{list}[{index}]"),
            number: index + 1,
            saved: saved.get(index).cloned(),
        };
        (0..saved.len() + spare).map(row).collect()
    }

    fn field(&self, name: &str) -> String {
        format!("{}[{name}]", self.name)
    }
}

impl Row<Tiebreak> {
    fn value(&self) -> String {
        self.saved
            .map(|tiebreak| tiebreak.to_string())
            .unwrap_or_default()
    }
}

impl Row<Category> {
    fn values(&self) -> Category {
        self.saved.clone().unwrap_or_default()
    }
}

impl Row<KeepApart> {
    fn bond(&self) -> String {
        self.saved
            .as_ref()
            .map(|rule| rule.by.to_string())
            .unwrap_or_default()
    }

    fn first_round(&self) -> String {
        self.saved
            .as_ref()
            .and_then(|rule| rule.from_round)
            .to_text()
    }

    fn last_round(&self) -> String {
        self.saved.as_ref().and_then(|rule| rule.to_round).to_text()
    }

    fn entry_ids(&self) -> &[EntryId] {
        self.saved.as_ref().map_or(&[], |rule| &rule.entry_ids)
    }
}

impl<'a> SettingsPage<'a> {
    pub(super) fn load(cx: &Context<'_>, ui: &'a Ui, desk: Desk) -> Result<Self> {
        let id = desk.event.id;
        let settings = desk.event.settings.clone();
        let progress = amendment::progress(cx, id)?;
        let rule = settings.opening_rule.0;
        Ok(Self {
            ui,
            desk,
            seen: Seen::of(&settings)?,
            rules: match why_fixed(ui, &progress, Fixable::OpeningRule) {
                Some(why) => RuleFields::fixed(ui, rule, why),
                None => RuleFields::new(ui, rule),
            },
            zones: ZoneChoices::new(ui, time_zone(&settings.time_zone)),
            clock: Clock::showing(settings.time_control),
            online: Online::showing(settings.online),
            times: TimesRow::all_of(&schedule::get(cx, id)?),
            entries: all_entries(cx, id, &EntrySearch::default())?,
            can_be_deleted: events::can_be_deleted(cx, id)?,
            progress,
            settings,
        })
    }

    fn sections(&self) -> Vec<Section> {
        let all = [
            ("about", "card-about", true),
            ("admission", "card-admission", true),
            ("format", "format", true),
            ("teams", "teams", self.settings.teams.is_some()),
            ("pairing", "card-pairing", true),
            ("keep-apart", "keep-apart", self.is(Format::Swiss)),
            ("play", "card-play", true),
            ("self-service", "card-self-service", true),
            ("clock", "time-control", true),
            ("online", "card-online", self.has_online_rules()),
            ("times", "schedule", true),
            ("scoring", "card-scoring", true),
            ("tiebreaks", "tiebreaks", true),
            ("categories", "categories", true),
            ("clubs", "club-standings", true),
            ("delete", "delete-event", self.desk.agenda.may_appoint),
        ];
        let shown = all.into_iter().filter(|(_, _, is_shown)| *is_shown);
        shown.map(|(id, title, _)| Section { id, title }).collect()
    }

    fn why(&self, setting: Fixable) -> Option<String> {
        why_fixed(self.ui, &self.progress, setting)
    }

    fn is_open(&self, setting: Fixable) -> bool {
        self.progress.is_open(setting)
    }

    fn is(&self, format: Format) -> bool {
        self.settings.format == format
    }

    /// Whether the event has that format, or can still be given it.
    fn may_be(&self, format: Format) -> bool {
        self.is(format) || self.is_open(Fixable::Format)
    }

    /// Those that can take the entries that the event has.
    fn formats(&self) -> Vec<Format> {
        let stays_for_teams = self.settings.teams.is_some() && !self.is_open(Fixable::TeamSize);
        let fits = |format: &Format| {
            require_room(*format, self.entries.len()).is_ok()
                && !(stays_for_teams && format.has_bracket())
        };
        FORMATS.into_iter().filter(fits).collect()
    }

    const fn sides(&self) -> Sides {
        Sides::of(&self.settings)
    }

    fn may_be_of_players(&self) -> bool {
        self.sides() == Sides::Players || self.is_open(Fixable::TeamSize)
    }

    fn top_seed_opens(&self) -> bool {
        self.settings.top_seed_opens.unwrap_or(true)
    }

    fn holder(&self) -> String {
        let holder = self.settings.matches.holder_entry_id;
        holder.map(|id| id.to_string()).unwrap_or_default()
    }

    fn entry_choices(&self) -> Vec<Choice> {
        self.entries
            .iter()
            .map(|entry| Choice::new(entry.id, &entry.name))
            .collect()
    }

    fn tiebreak_rows(&self) -> Vec<Row<Tiebreak>> {
        let spare = if self.is_open(Fixable::Tiebreaks) {
            SPARE_ROWS
        } else {
            0
        };
        Row::all_of("tiebreaks", &self.settings.tiebreaks, spare)
    }

    fn tiebreak_choices(&self) -> Vec<Tiebreak> {
        let all = Tiebreak::VARIANTS
            .iter()
            .filter_map(|name| name.parse().ok());
        all.filter(|tiebreak: &Tiebreak| self.settings.teams.is_some() || !tiebreak.is_for_teams())
            .collect()
    }

    fn category_rows(&self) -> Vec<Row<Category>> {
        Row::all_of("categories", &self.settings.categories, SPARE_ROWS)
    }

    fn keep_apart_rows(&self) -> Vec<Row<KeepApart>> {
        Row::all_of("keep_apart", &self.settings.keep_apart, 1)
    }

    /// A saved group lists only its own players, since an import can bring hundreds of groups.
    fn entries_for(&self, row: &Row<KeepApart>) -> Vec<Choice> {
        if row.saved.is_none() {
            return self.entry_choices();
        }
        let in_group = |id: &EntryId| self.entries.iter().find(|entry| entry.id == *id);
        let members = row.entry_ids().iter().filter_map(in_group);
        members
            .map(|entry| Choice::new(entry.id, &entry.name))
            .collect()
    }

    fn bonds_for(&self, row: &Row<KeepApart>) -> Vec<Choice> {
        let choice = |bond: Bond| Choice::new(bond, self.ui.name_of("bond", bond));
        let mut choices = vec![choice(Bond::Club), choice(Bond::Country)];
        if row.saved.is_none() {
            choices.insert(0, Choice::new("", self.ui.t("staff-choose")));
        }
        if !row.entry_ids().is_empty() || (row.saved.is_none() && self.entries.len() >= 2) {
            choices.push(choice(Bond::Entries));
        }
        choices
    }

    /// Those that the entries have, for a category to choose from.
    fn labels(&self) -> BTreeSet<&String> {
        self.entries
            .iter()
            .flat_map(|entry| &entry.details.labels)
            .collect()
    }

    fn can_format_change(&self) -> bool {
        self.is_open(Fixable::Format) || (self.is(Format::Swiss) && self.is_open(Fixable::Rounds))
    }

    /// Only a Swiss allocates byes. An import may bring their value to another format.
    fn has_bye_points(&self, scoring: &Scoring) -> bool {
        self.is(Format::Swiss) || scoring.pairing_bye.is_some()
    }

    fn may_have_holder(&self) -> bool {
        self.is_open(Fixable::MatchTerms) || self.settings.matches.tie == TieRule::Holder
    }

    /// Rules that were set through the API stay in sight, whoever runs the clocks.
    fn has_online_rules(&self) -> bool {
        self.settings.server_clock().is_some() || self.settings.online != OnlineRules::default()
    }

    fn has_rounds(&self) -> bool {
        !self.times.is_empty()
    }
}

fn why_fixed(ui: &Ui, progress: &Progress, setting: Fixable) -> Option<String> {
    let milestone = progress.why_fixed(setting)?;
    Some(ui.name_of("fixed-because", milestone))
}
