//! Which event each row of a roster goes into.

use std::collections::HashMap;
use std::sync::Arc;

use super::preview::Section;
use super::{Destination, RosterOptions, Sorted};
use crate::event::{Entrance, EventState};
use crate::formats::roster::Field;
use crate::model::{Code, EventId, Member, Message, Money, PlayerId, Result, fault, fold};
use crate::service::core::{Context, Power};
use crate::service::files::matching::{self, Judged, RowRefusal, Verdict};
use crate::service::players;
use crate::service::series::sections::{self, is_section, narrowest};
use crate::store::Conn;

/// The events of a roster's destination: none for the register, and several for a series.
pub(super) struct Sections {
    /// Oldest first, which is the order to lock them in.
    pub events: Vec<Arc<EventState>>,
    is_series: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Placement {
    /// The list is for the register alone, or the row is refused.
    Nowhere,
    Enters(EventId),
    IsEntered(EventId),
    /// In a list for one event.
    NotEligible,
    /// In a list for a series, with the sections that they fit: none, or several.
    Unsorted(Vec<EventId>),
    /// The row names a section that the series does not have.
    NoSuchSection(String),
}

impl Placement {
    /// The sections that they fit, if that is not just one.
    pub(crate) fn fits(&self) -> &[EventId] {
        match self {
            Self::Unsorted(fits) => fits,
            _ => &[],
        }
    }

    pub(crate) const fn event(&self) -> Option<EventId> {
        match self {
            Self::Enters(event) | Self::IsEntered(event) => Some(*event),
            Self::Nowhere | Self::NotEligible | Self::Unsorted(_) | Self::NoSuchSection(_) => None,
        }
    }
}

impl Sections {
    /// Refuses a caller who may not import.
    pub(super) fn load(
        cx: &Context<'_>,
        conn: &mut Conn,
        destination: Destination,
    ) -> Result<Self> {
        let ids = match destination {
            Destination::Register => Vec::new(),
            Destination::Event(event) => vec![event],
            Destination::Series(series) => {
                let events = sections::readable_events(cx, conn, series)?;
                events
                    .iter()
                    .filter(|event| is_section(event))
                    .map(|event| event.id)
                    .collect()
            }
        };
        let mut events = Vec::new();
        for id in ids {
            events.push(cx.snapshot_within(conn, id, Power::Direct)?.state);
        }
        players::require_registrar(cx, conn)?;

        let is_series = matches!(destination, Destination::Series(_));
        if is_series && events.is_empty() {
            return Err(Code::NoSections.into());
        }
        Ok(Self { events, is_series })
    }

    /// A column headed Paid may be about anything where there is no fee.
    pub(super) fn entry_fields(&self) -> &'static [Field] {
        let has_fees = self.events.iter().any(|state| state.settings().has_fees());
        match (has_fees, self.is_series) {
            (true, true) => &[Field::Paid, Field::Section],
            (true, false) => &[Field::Paid],
            (false, true) => &[Field::Section],
            (false, false) => &[],
        }
    }

    pub(super) fn paid_by(&self, player: PlayerId) -> Option<Money> {
        let mut rosters = self.events.iter().map(|state| &state.roster);
        rosters.find_map(|roster| roster.find(roster.entry_of(player)?)?.amount_paid)
    }

    /// Those that still take newcomers.
    fn open(&self) -> impl Iterator<Item = &EventState> {
        let all = self.events.iter().map(Arc::as_ref);
        all.filter(|state| matches!(state.entrance(), Entrance::Open { .. }))
    }

    /// It is empty for any other destination.
    pub(super) fn of_a_series(&self) -> Vec<Section> {
        let events = self.events.iter().filter(|_| self.is_series);
        let sections = events.map(|state| Section {
            id: state.event.id,
            name: state.event.name.clone(),
            is_open: self.open().any(|open| open.event.id == state.event.id),
        });
        sections.collect()
    }

    pub(super) fn sort(&self, rows: Vec<Judged>, options: &RosterOptions) -> Result<Vec<Sorted>> {
        let chosen = self.chosen(options)?;
        let sorted = rows.into_iter().map(|judged| {
            let placement = self.place(&judged, chosen.get(&judged.row).copied(), options);
            Sorted {
                refusal: self.refusal(&judged, &placement),
                placement,
                judged,
            }
        });
        Ok(sorted.collect())
    }

    fn chosen(&self, options: &RosterOptions) -> Result<HashMap<usize, EventId>> {
        let mut chosen = HashMap::new();
        for item in matching::items_of(options.sections.as_deref().unwrap_or_default()) {
            let read =
                item.and_then(|(row, id)| Some((row.parse().ok()?, EventId(id.parse().ok()?))));
            let is_open = |id| self.is_series && self.open().any(|state| state.event.id == id);
            let (row, event) = read
                .filter(|(_, event)| is_open(*event))
                .ok_or_else(|| fault("sections", "bad_section_choices"))?;
            chosen.insert(row, event);
        }
        Ok(chosen)
    }

    fn place(
        &self,
        judged: &Judged,
        chosen: Option<EventId>,
        options: &RosterOptions,
    ) -> Placement {
        let Some(person) = as_a_member(judged, options).filter(|_| !self.events.is_empty()) else {
            return Placement::Nowhere;
        };
        let has_them = |state: &&Arc<EventState>| state.roster.entry_of(person.player_id).is_some();
        if let Some(state) = self.events.iter().find(has_them) {
            return Placement::IsEntered(state.event.id);
        }
        if let Some(event) = chosen {
            return Placement::Enters(event);
        }

        let is_waived = options.despite_eligibility == Some(true);
        let admits = |state: &EventState| state.settings().eligibility.admits(&person);
        if !self.is_series {
            let only = &self.events[0];
            return if is_waived || admits(only) {
                Placement::Enters(only.event.id)
            } else {
                Placement::NotEligible
            };
        }

        let mut offered: Vec<&EventState> = self.open().collect();
        if let Some(name) = &judged.entry.section {
            offered = named(offered, name);
            match offered[..] {
                [] => return Placement::NoSuchSection(name.clone()),
                [only] if is_waived => return Placement::Enters(only.event.id),
                _ => {}
            }
        }
        let fits: Vec<_> = offered
            .into_iter()
            .filter(|state| admits(state))
            .map(|state| &state.event)
            .collect();
        match (&fits[..], narrowest(&fits)) {
            ([only], _) => Placement::Enters(only.id),
            (_, Some(event)) if options.narrowest == Some(true) => Placement::Enters(event.id),
            _ => Placement::Unsorted(fits.iter().map(|event| event.id).collect()),
        }
    }

    /// For a row that cannot be entered as it is.
    fn refusal(&self, judged: &Judged, placement: &Placement) -> Option<RowRefusal> {
        let (code, cause, listed) = match placement {
            Placement::Nowhere | Placement::Enters(_) | Placement::IsEntered(_) => {
                return judged.refusal();
            }
            Placement::NotEligible => ("not_eligible", Message::new("error-not_eligible"), None),
            Placement::Unsorted(fits) if fits.is_empty() => {
                ("no_section", Message::new("row-no_section"), None)
            }
            Placement::Unsorted(fits) => (
                "several_sections",
                Message::new("row-several_sections"),
                Some(fits),
            ),
            Placement::NoSuchSection(written) => (
                "unknown_section",
                Message::new("row-unknown_section").text("value", written),
                None,
            ),
        };
        let events = self.open().map(|state| &state.event);
        let sections = events
            .filter(|event| listed.is_none_or(|fits| fits.contains(&event.id)))
            .map(|event| format!("{} ({}:{})", event.name, judged.row, event.id));
        Some(RowRefusal {
            row: judged.row,
            code,
            cause: cause
                .text("name", judged.details.as_ref()?.name())
                .texts("sections", sections),
        })
    }
}

/// The person as an event would have them once the import is done. `None` for a refused row.
fn as_a_member(judged: &Judged, options: &RosterOptions) -> Option<Member> {
    let details = judged.details.as_ref()?;
    let (mut member, takes_the_rows_values) = match &judged.verdict {
        Verdict::Refuse { .. } => return None,
        Verdict::Create => (Member::default(), true),
        Verdict::Match(player) => (
            Member::default().with_details_of(player),
            options.update == Some(true),
        ),
    };
    if takes_the_rows_values {
        member.birth_year = details.birth_year.or(member.birth_year);
        member.gender = details.gender.or(member.gender);
    }
    Some(member)
}

/// The section of exactly that name, or else those whose names have its words, as `Cup 2027 U12` has `U12`.
fn named<'a>(mut sections: Vec<&'a EventState>, name: &str) -> Vec<&'a EventState> {
    let wanted = fold(name);
    if let Some(same) = sections
        .iter()
        .find(|state| fold(&state.event.name) == wanted)
    {
        return vec![same];
    }
    // U1 must not find U12, and Chinese has no spaces to go by.
    let is_inside_a_word =
        |rest: Option<char>| rest.is_some_and(|letter| letter.is_ascii_alphanumeric());
    sections.retain(|state| {
        let whole = fold(&state.event.name);
        whole.match_indices(&wanted).any(|(start, _)| {
            let before = whole[..start].chars().next_back();
            let after = whole[start + wanted.len()..].chars().next();
            !is_inside_a_word(before) && !is_inside_a_word(after)
        })
    });
    sections
}
