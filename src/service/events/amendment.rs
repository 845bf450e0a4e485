//! Changes some of an event's settings, and leaves alone what others have changed meanwhile.

use serde::Deserialize;
use serde_json::{Value, json};

use super::settings::patched;
use crate::event::{EventState, Progress};
use crate::model::{Code, EventId, LogKind, Message, Result, Settings, digest, fault_with};
use crate::service::core::{Context, Fields, Note, Power};
use crate::service::rounds::schedule;

/// Enough to tell two values of one setting apart.
const DIGITS_OF_A_MARK: usize = 8;

/// What each setting was when a form was drawn, as a short mark for each in their order.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Seen(String);

impl Seen {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn of(settings: &Settings) -> Result<Self> {
        let fields = Fields::of(settings)?;
        Ok(Self(fields.0.values().map(mark).collect()))
    }

    /// `None` for a form that did not say.
    fn mark_at(&self, place: usize) -> Option<&str> {
        let start = place * DIGITS_OF_A_MARK;
        self.0.get(start..start + DIGITS_OF_A_MARK)
    }
}

fn mark(value: &Value) -> String {
    format!("{:.DIGITS_OF_A_MARK$}", digest(value.to_string()))
}

/// Says which settings can still change.
pub(crate) fn progress(cx: &Context<'_>, id: EventId) -> Result<Progress> {
    Ok(cx.snapshot(id, Power::Direct)?.state.progress())
}

/// `edit` writes a form's values into the current settings. A value that is as its sender saw it is
/// no change of theirs, and so does not undo another's. The rounds' times were typed as the venue's,
/// so they keep their readings if its zone is corrected.
pub(crate) fn amend(
    cx: &Context<'_>,
    id: EventId,
    seen: &Seen,
    edit: impl FnOnce(&mut Settings, &Progress) -> Result<()>,
) -> Result<()> {
    cx.write(|conn| {
        let mut change = cx.begin_change(conn, id, Power::Direct)?;
        let state = change.state();
        let old = state.settings();
        let mut wanted = old.clone();
        edit(&mut wanted, &state.progress())?;

        let new = patched(old, own_changes(old, &wanted, seen)?)?;
        require_open(state, &new)?;
        let note = Note::new(LogKind::EventChanged).changed(json!(old), json!(new));
        let moved_rounds = schedule::on_other_clocks(state, &new.time_zone);
        change.edit().change_settings(new)?;
        change.finish(conn, note)?;
        schedule::set_each(conn, &mut change, &moved_rounds)
    })
}

fn own_changes(current: &Settings, wanted: &Settings, seen: &Seen) -> Result<Fields> {
    let current = Fields::of(current)?.0;
    let wanted = Fields::of(wanted)?.0;
    let mut changes = Fields::default();
    for (place, ((name, value), stored)) in wanted.into_iter().zip(current.values()).enumerate() {
        let seen = seen.mark_at(place);
        if value == *stored || seen == Some(&mark(&value)) {
            continue;
        }
        if seen.is_some_and(|seen| seen != mark(stored)) {
            return Err(Code::StaleVersion.saying(Message::new("settings-changed-meanwhile")));
        }
        changes.0.insert(name, value);
    }
    Ok(changes)
}

/// Refuses as the event itself would, but without the names that the API gives to settings.
fn require_open(state: &EventState, new: &Settings) -> Result<()> {
    if let Some((_, milestone)) = state.progress().obstacle(state.settings(), new) {
        let why = Message::term("fixed-because", milestone);
        return Err(
            Code::SettingFixed.saying(Message::new("settings-fixed-meanwhile").part("why", why))
        );
    }
    if new
        .rounds
        .is_some_and(|rounds| rounds < state.last_paired())
    {
        return Err(fault_with("rounds", "fewer_than_paired", |message| {
            message.number("count", state.last_paired())
        }));
    }
    Ok(())
}
