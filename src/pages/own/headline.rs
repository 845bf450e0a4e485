//! What a player most needs to know at this moment.

use std::cmp::Ordering;

use super::correspondence::{deadline_of, running_games};
use crate::model::{EventStatus, Message};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::service::own::participation::{OwnRound, OwnTable, Participation};

pub(super) struct Headline {
    /// Such as “Round 3, table 12”.
    pub title: String,
    /// Such as “You open against Ann, at 14:00.”
    pub detail: String,
    pub is_own_turn: bool,
}

/// The earliest published round in which they have a game to finish.
pub(super) fn round_in_play(own: &Participation) -> Option<(&OwnRound, &OwnTable)> {
    let mut tables = own
        .rounds
        .iter()
        .filter_map(|round| Some((round, round.table.as_ref()?)));
    let is_running = own.event.status != EventStatus::Finished;
    tables.find(|(_, table)| is_running && table.is_open)
}

impl Headline {
    pub(super) fn of(ui: &Ui, own: &Participation) -> Self {
        if let Some((round, table)) = round_in_play(own) {
            if own.event.settings.is_played_by_correspondence() {
                return Self::of_correspondence(ui, own);
            }
            return Self::at_table(ui, own, round, table);
        }
        let (title, detail) = if own.event.status == EventStatus::Finished {
            (
                ui.t("own-finished"),
                place_in_words(ui, own).unwrap_or_default(),
            )
        } else if own.has_withdrawn {
            (ui.t("own-withdrawn"), ui.t("own-withdrawn-detail"))
        } else {
            between_rounds(ui, own)
        };
        Self {
            title,
            detail,
            is_own_turn: false,
        }
    }

    fn of_correspondence(ui: &Ui, own: &Participation) -> Self {
        let mut due = running_games(own);
        due.retain(|played| played.is_own_turn);
        let first_deadline = due.first().and_then(|played| deadline_of(played));
        let time = ui.venue_time(&first_deadline, &own.event.settings.time_zone);
        let (title, detail) = match due.len() {
            0 => (ui.t("own-no-move-due"), ui.t("own-no-move-due-detail")),
            count => (
                ui.with("own-moves-due", "count", count),
                ui.with("own-first-deadline", "time", time),
            ),
        };
        Self {
            title,
            detail,
            is_own_turn: !due.is_empty(),
        }
    }

    fn at_table(ui: &Ui, own: &Participation, round: &OwnRound, table: &OwnTable) -> Self {
        let title = Message::new("own-at-table")
            .text("round", ui.round_name(&own.event, round.number))
            .number("table", table.number);

        // On a team's boards and in a match the sides take turns to open.
        let has_one_game = own.event.settings.games_at_a_table() == 1;
        let sentence = match (has_one_game, table.opens) {
            (true, true) => "own-opens",
            (true, false) => "own-is-second",
            (false, _) => "own-meets",
        };
        let opponent = table.opponent.as_ref().map_or("", |other| &other.name);
        let meeting = Message::new(sentence).text("name", opponent);
        let detail = match start_of(ui, own, round) {
            Some(time) => Message::new("own-meeting-at").text("time", time),
            None => Message::new("own-meeting"),
        };
        Self {
            title: ui.say(&title),
            detail: ui.say(&detail.part("meeting", meeting)),
            is_own_turn: table.games.iter().any(|game| game.is_own_turn),
        }
    }
}

fn start_of(ui: &Ui, own: &Participation, round: &OwnRound) -> Option<String> {
    Some(ui.near_time(round.starts_at?, &own.event.settings.time_zone))
}

fn between_rounds(ui: &Ui, own: &Participation) -> (String, String) {
    let next = own
        .rounds
        .iter()
        .find(|round| !round.is_published && !own.is_eliminated);
    let prospect = match next.map(|round| (round, start_of(ui, own, round))) {
        Some(_) if own.is_checked_in == Some(false) => Message::new("own-needs-check-in"),
        Some((round, Some(time))) => Message::new("own-next-at")
            .number("round", round.number)
            .text("time", time),
        Some((round, None)) => Message::new("own-next").number("round", round.number),
        None if own.rounds.is_empty() => Message::new("own-next").number("round", 1),
        None => Message::new("own-no-more-rounds"),
    };

    let title = match own.rounds.iter().rfind(|round| round.is_published) {
        None if own.is_checked_in == Some(true) => ui.t("own-checked-in"),
        None => ui.t("own-entered"),
        Some(round) => ui.say(
            &Message::new("own-round-was")
                .text("round", ui.round_name(&own.event, round.number))
                .text("outcome", outcome_of(ui, own, round)),
        ),
    };
    (title, ui.say(&prospect))
}

/// How a round went for them, in a few words.
fn outcome_of(ui: &Ui, own: &Participation, round: &OwnRound) -> String {
    let Some(table) = round
        .table
        .as_ref()
        .filter(|table| table.opponent.is_some())
    else {
        return match round.bye {
            Some(kind) => ui.bye_name(&own.event, kind),
            None => ui.t("own-no-game"),
        };
    };
    ui.t(match table.own_points.cmp(&table.their_points) {
        Ordering::Greater => "own-won",
        Ordering::Equal => "own-drew",
        Ordering::Less => "own-lost",
    })
}

pub(super) fn place_in_words(ui: &Ui, own: &Participation) -> Option<String> {
    let place = own.place.as_ref()?;
    let message = Message::new("own-place")
        .number("rank", place.rank)
        .number("among", place.among)
        .text("points", place.points.to_text());
    Some(ui.say(&message))
}
