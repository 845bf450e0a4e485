//! Every kind of entry, with its details and without, in every language.

use serde_json::{Value, json};
use strum::VariantArray;

use super::{Story, tell};
use crate::event::tests::support::TestEvent;
use crate::model::log_details::{LoggedSetting, read_fields};
use crate::model::{LogEntry, LogKind, UserId};
use crate::render::Language;
use crate::render::narrator::{Narrator, OutsideNames};

const OPENER: &str = "甲";
const SECOND: &str = "乙";

fn event_in_play() -> TestEvent {
    let settings = json!({"format": "round_robin", "name": "杯"});
    let mut event = TestEvent::of_players(&[OPENER, SECOND], settings);
    event.start_next_round();
    event
}

fn entry(event: &TestEvent, kind: impl ToString, before: Value, after: Value) -> LogEntry {
    LogEntry {
        event_id: event.state.event.id,
        revision: 1,
        logged_at: event.now,
        user_id: Some(UserId(1)),
        label: None,
        kind: kind.to_string(),
        round_number: Some(1),
        game_id: Some(event.game(OPENER, 1).id),
        entry_id: Some(event.entry(OPENER)),
        old_value: before,
        new_value: after,
        reason: None,
        author_entry_id: None,
        effects: None,
    }
}

fn story(event: &TestEvent, language: Language, run: &[LogEntry]) -> Story {
    let mut names = OutsideNames::default();
    names.users.insert(UserId(1), "丙".to_owned());
    let narrator = Narrator {
        state: &event.state,
        names: &names,
        language,
    };
    tell(narrator, run).unwrap()
}

fn lines(story: &Story) -> Vec<String> {
    let differences = story.differences.iter().map(|line| match &line.before {
        Some(before) => format!("{}: {before} → {}", line.label, line.after),
        None => format!("{}: {}", line.label, line.after),
    });
    let sentences = [&story.sentence].into_iter().chain(&story.remarks).cloned();
    sentences
        .chain(differences)
        .map(|line| line.replace('\u{a0}', " "))
        .collect()
}

/// What the service logs as `before` and `after` for that kind, with every optional part.
fn details(event: &TestEvent, kind: LogKind) -> [Value; 2] {
    use LogKind as Kind;

    let game = event.game(OPENER, 1).id;
    let both = [event.entry(OPENER), event.entry(SECOND)];
    let won = json!({"first": "win", "second": "loss"});
    let record = json!({"actions": ["h8", "swap", "h9", "resign:white"], "result": won});
    let listed = json!({"results": [{"game_id": game, "status": "active", "game": record}]});
    let seating = |table| {
        json!({
            "tables": [{"table": table, "first": both[0], "second": both[1]}],
            "byes": [{"entry_id": both[0], "kind": "half"}],
            "overridden": ["rematch", "stale_draft"],
        })
    };
    match kind {
        Kind::EventCreated | Kind::EventChanged => [json!(event.state.settings()), all_settings()],
        Kind::EventFinished
        | Kind::EventReopened
        | Kind::EntryReturned
        | Kind::RoundLocked
        | Kind::RoundUnlocked
        | Kind::MirrorDisconnected
        | Kind::MirrorStarted
        | Kind::MirrorEnded
        | Kind::LineupsRevealed => [Value::Null, Value::Null],
        Kind::WebhookAdded | Kind::WebhookRemoved | Kind::MirrorConnected => {
            [json!({"host": "例.cn"}), json!({"host": "例.cn"})]
        }
        Kind::EntryAdded
        | Kind::EntryRemoved
        | Kind::RegistrationReceived
        | Kind::RegistrationDeclined
        | Kind::PlayerDetailsChanged
        | Kind::PlayerErased
        | Kind::PlayersMerged => [
            json!({"registration_id": 1}),
            json!({"player_id": 1, "first_round": 2}),
        ],
        Kind::TrfImported
        | Kind::ResultsImported
        | Kind::EntriesImported
        | Kind::QualifiersEntered
        | Kind::SectionEmptied
        | Kind::SectionMerged
        | Kind::LotsDrawn
        | Kind::LotsUndone => [
            json!({"entry_ids": [both[1], both[0]]}),
            json!({"entry_ids": both, "from_event_id": 9, "seed": "1234"}),
        ],
        Kind::ArchiveReplaced | Kind::PlayoffCreated => [
            Value::Null,
            json!({"other_event_id": 9, "undone_changes": 3, "rank": 1}),
        ],
        Kind::SeededFromRatings | Kind::PaymentsImported | Kind::PlayoffSettled => [
            json!({"entries": [{"entry_id": both[0], "rating": null}]}),
            json!({"entries": [{"entry_id": both[0], "rating": 2100, "playoff_score": 1.5, "amount_paid": 7.5}]}),
        ],
        Kind::RatedResultChanged => [
            json!({"result": won, "unrated": true}),
            json!({"result": won, "rated_result": {"first": "draw", "second": "draw"}}),
        ],
        Kind::EntriesCheckedIn => [Value::Null, json!({"entry_ids": both, "checked_in": true})],
        Kind::LinksIssued => [Value::Null, json!({"entry_ids": both})],
        Kind::LinkEnded | Kind::DrawDeclined => [Value::Null, Value::Null],
        Kind::RequestMade => [Value::Null, json!({"request": "result", "reported": won})],
        Kind::RequestContested => [Value::Null, json!({"request": "scoresheet"})],
        Kind::RequestDeclined => [Value::Null, json!({"request": "bye"})],
        Kind::RequestWithdrawn => [Value::Null, json!({"request": "withdrawal"})],
        Kind::SeriesChanged => [json!({"series_id": 1}), json!({"series_id": null})],
        Kind::EntryChanged => [
            json!({"rating": null, "paid": 5}),
            json!({"rating": 1900, "checked_in": true, "paid": 10, "fixed_table": 1, "labels": [], "playoff_score": 1}),
        ],
        Kind::TeamChanged => [
            json!({"captain_id": null}),
            json!({"name": "队", "player_ids": [1, null], "captain_id": 7}),
        ],
        Kind::ByeChanged => [json!({"kind": "zero"}), json!({"kind": "half"})],
        Kind::PointsAdjusted | Kind::AdjustmentRemoved => {
            [json!({"points": 1}), json!({"points": -0.5})]
        }
        Kind::RoundPaired | Kind::DraftEdited | Kind::DraftDeleted | Kind::RoundRepaired => {
            [seating(1), seating(2)]
        }
        Kind::EntryWithdrawn | Kind::RoundPublished => [
            Value::Null,
            json!({"results": [{"game_id": game, "result": {"first": "forfeit_loss", "second": "forfeit_loss"}}]}),
        ],
        Kind::RoundUnpaired => [json!({"games": listed["results"]}), Value::Null],
        Kind::RoundTimesChanged => [
            json!({"starts_at": null}),
            json!({"starts_at": "2027-03-27T08:00:00Z", "ends_at": null}),
        ],
        Kind::LineupHandedIn => [Value::Null, json!({"member_ids": [1]})],
        Kind::ActionsAdded
        | Kind::RecordReplaced
        | Kind::ActionTakenBack
        | Kind::GameForfeited
        | Kind::ResultEntered
        | Kind::ResultChanged
        | Kind::ResultCleared => [json!({"actions": ["h8", "i9"], "black": "second"}), record],
        Kind::DrawOffered => [Value::Null, json!({"draw_offered_by": "second"})],
        Kind::TimeLeftNoted => [json!({"first": 3700}), json!({"first": 65, "second": 5})],
        Kind::ResultsEntered => [Value::Null, listed],
        Kind::PlayerReady | Kind::ClocksPaused | Kind::ClocksResumed => [Value::Null, Value::Null],
        Kind::ClockAdjusted | Kind::ClocksRestored => {
            [Value::Null, json!({"seat": "second", "seconds": 90})]
        }
        Kind::LeaveTaken => [Value::Null, json!({"days": 3})],
        Kind::AutomationStopped => [Value::Null, json!({"cause": "disputes_open"})],
        Kind::DisputeOpened
        | Kind::DisputeRuled
        | Kind::DisputeAppealed
        | Kind::DisputeWithdrawn
        | Kind::StatementAdded
        | Kind::AttachmentAdded => [
            listed,
            json!({
                "dispute_id": 1, "status": "final", "level": "committee", "decision": "overturn",
                "results": [{"game_id": game, "status": "annulled", "game": {"actions": ["h8"]}}],
                "remedies": [
                    {"kind": "replay"},
                    {"kind": "rewind", "keep": 1},
                    {"kind": "set_result", "first": "loss", "second": "draw"},
                    {"kind": "adjust_clock", "seat": "first", "seconds": -90},
                    {"kind": "warning", "entry_id": both[0]},
                    {"kind": "deduct_points", "entry_id": both[0], "points": 1},
                    {"kind": "disqualify", "entry_id": both[0]},
                ],
            }),
        ],
        Kind::StaffChanged | Kind::TokenCreated | Kind::TokenRevoked => [
            json!({"user_id": 1, "name": "屏", "role": "scorer"}),
            json!({"user_id": 1, "name": "屏", "role": "chief_arbiter"}),
        ],
    }
}

fn all_settings() -> Value {
    json!({
        "format": "swiss", "opening_rule": "yamaguchi", "wins": "claimed", "visibility": "private",
        "time_control": {"kind": "fischer", "main_seconds": 600, "increment_seconds": 5},
        "teams": {"boards": 3}, "matches": {"tie": "holder", "holder_entry_id": 1},
        "eligibility": {"born_from": 2009, "born_to": 2015, "gender": "female"},
        "acceleration": "baku", "top_seed_opens": true, "late_entry_bye": "half",
        "self_service": {"results": true},
        "clocks": "server", "online": {"lateness_seconds": 600, "automatic_rounds": true},
        "keep_apart": [{"by": "club", "to_round": 2}, {"by": "country"}],
        "early_leavers": "forfeit", "tiebreaks": ["buchholz", "direct_encounter"],
        "categories": [{"name": "少年", "born_from": 2012, "fee": 5, "prizes": [{"item": "奖杯"}]}],
        "fee": 7.5, "checks_membership": true, "best_of_club": 3,
        "prizes": {"places": [{"amount": 100}], "ties": "shared", "one_each": true},
        "unknown": {"openers": true, "rounds_from": 1, "format": true},
    })
}

/// Three Latin letters in a row, in a story whose names are all Chinese, are a code or an English word.
fn has_latin_word(line: &str) -> bool {
    let line = line
        .replace("TRF", "")
        .replace("UTC", "")
        .replace("Tengen", "");
    let mut words = line.split(|letter: char| !letter.is_ascii_alphabetic());
    words.any(|word| word.len() > 2)
}

#[test]
fn every_kind_is_told_in_every_language_whatever_its_details_hold() {
    let event = event_in_play();
    let garbled =
        json!({"result": 3, "results": [7, {"game_id": 999}], "tables": "x", "level": "king"});
    for kind in LogKind::VARIANTS {
        let [before, after] = details(&event, *kind);
        let bare = LogEntry {
            user_id: None,
            round_number: None,
            game_id: None,
            entry_id: None,
            ..entry(&event, kind, Value::Null, Value::Null)
        };
        let foreign = entry(&event, kind, json!("text"), garbled.clone());
        for logged in [entry(&event, kind, before, after), bare, foreign] {
            let told_in = |language| lines(&story(&event, language, std::slice::from_ref(&logged)));
            let english = told_in(Language::English);
            for language in Language::ALL {
                for line in told_in(language) {
                    let has_code = line.contains(['_', '{', '$']) || line.contains(" null");
                    assert!(!has_code, "{kind} in {language:?}: {line}");
                    let is_untranslated = match language {
                        Language::English => false,
                        Language::Estonian => has_latin_word(&line) && english.contains(&line),
                        _ => has_latin_word(&line),
                    };
                    assert!(!is_untranslated, "{kind} in {language:?}: {line}");
                }
            }
        }
    }
}

#[test]
fn every_setting_can_be_read_back() {
    let settings = json!(event_in_play().state.settings());
    let read = read_fields::<LoggedSetting>(&settings);
    assert_eq!(read.len(), settings.as_object().unwrap().len());
}

#[test]
fn a_correction_names_the_table_the_players_and_both_results() {
    let event = event_in_play();
    let before = json!({"result": {"first": "win", "second": "loss"}, "result_source": "entered"});
    let after = json!({"result": {"first": "draw", "second": "draw"}, "result_source": "entered"});
    let logged = entry(&event, LogKind::ResultChanged, before, after);
    assert_eq!(
        lines(&story(&event, Language::English, &[logged])),
        [
            "丙 corrected the result at table 1 of round 1 (甲 – 乙).",
            "Result: 甲 wins (1 : 0) → a draw (½ : ½)",
        ]
    );
}

#[test]
fn a_change_of_settings_shows_only_the_parts_that_differ() {
    let event = event_in_play();
    let before = json!({"rated": false, "teams": {"boards": 4}, "from_the_future": 1});
    let after = json!({"rated": true, "teams": {"boards": 3}, "from_the_future": 2});
    let logged = entry(&event, LogKind::EventChanged, before, after);
    assert_eq!(
        lines(&story(&event, Language::English, &[logged])),
        [
            "丙 changed the settings.",
            "Counts for ratings: no → yes",
            "Boards: 4 → 3"
        ]
    );
}

#[test]
fn a_run_of_moves_is_one_story_numbered_as_on_the_board() {
    let mut event = event_in_play();
    event.play(event.game(OPENER, 1).id, &["h8", "h9", "h10", "g9"]);
    let run = [(2, "h10"), (3, "g9")].map(|(count, point)| {
        let before = json!({"action_count": count});
        entry(
            &event,
            LogKind::ActionsAdded,
            before,
            json!({"actions": [point]}),
        )
    });
    assert_eq!(
        lines(&story(&event, Language::English, &run)),
        [
            "丙 entered 2 moves at table 1 of round 1 (甲 – 乙).",
            "3. h10, 4. g9"
        ]
    );
}

#[test]
fn a_kind_from_a_later_version_is_told_without_its_code() {
    let event = event_in_play();
    let logged = entry(&event, "clock_started", Value::Null, json!({"ms": 5}));
    assert_eq!(
        lines(&story(&event, Language::English, &[logged])),
        ["丙 made a change that only a later version of Tengen can describe."]
    );
}
