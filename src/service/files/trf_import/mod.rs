//! A new event from a TRF file, to go on with one that another program began or to keep one that it ran.

mod build;
mod course;
mod rounds;
mod settings;

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::arrival::{Arrival, with_stored_ids};
use super::matching::{self, Judged, Namesakes, Verdict};
use super::uid_of_content;
use super::warning::FileWarning;
use crate::event::require_room;
use crate::formats::Text;
use crate::formats::dates::DateOrder;
use crate::formats::trf::{self, Trf};
use crate::model::{Event, LogKind, Member, Result, RuleName, UserId, fault, printed_name};
use crate::service::core::{Context, Fields, Note, now};
use crate::service::events;
use crate::service::players::{self, PlayerView};
use crate::service::views::EventView;
use crate::store::{self, Conn};

pub(crate) const LARGEST_FILE: usize = 8 << 20;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct TrfOptions {
    /// Required, unless Tengen wrote the file.
    #[param(inline)]
    pub opening_rule: Option<RuleName>,
    /// In place of the file's own.
    pub name: Option<String>,
    /// The number of rounds of a Swiss, in place of the file's own.
    pub rounds: Option<i32>,
    /// Who some lines are, as for a roster: `5:12,7:new`.
    pub rows: Option<String>,
    /// How to read 03/04/2010, if no other date of the file shows it.
    #[param(inline)]
    pub date_order: Option<DateOrder>,
    /// Such as `windows-1251` or `gbk`, in place of the encoding that is declared or guessed.
    pub encoding: Option<String>,
    /// Ends the event where the file does. Every game needs its result. The same file is then stored only once.
    pub finished: Option<bool>,
    /// Whether its games count for ratings. By default they do if it is `finished`.
    pub rated: Option<bool>,
}

impl TrfOptions {
    fn is_finished(&self) -> bool {
        self.finished == Some(true)
    }
}

/// The new event.
#[derive(Serialize, ToSchema)]
pub(crate) struct TrfImport {
    #[serde(flatten)]
    pub event: EventView,
    /// The encoding that the file was read in.
    #[schema(example = "UTF-8")]
    pub encoding: &'static str,
    /// What the event does not have as the file has it.
    #[schema(example = json!([]))]
    pub file_warnings: Vec<FileWarning>,
}

/// The file's players are found in the register or added to it, and keep their start numbers.
pub(crate) fn import(cx: &Context<'_>, options: &TrfOptions, file: &[u8]) -> Result<TrfImport> {
    let by = events::require_creator(cx)?;
    let (trf, text) = read(file, options)?;
    let encoding = text.encoding;
    let mut notices = trf.notices.clone();

    let requested = settings::requested(&trf, options)?;
    let settings = events::settings_of_new_event(Fields::of(&requested)?)?;
    require_room(settings.format, trf.people.len())?;
    let uid = if options.is_finished() {
        uid_of_content(&text.content)
    } else {
        uuid::Uuid::new_v4().to_string()
    };
    if let Some(earlier) = cx.look_up(|conn| Ok(store::events::with_uid(conn, &uid)?))? {
        notices.add("imported_before", "");
        return Ok(TrfImport {
            event: events::get(cx, earlier.id)?,
            encoding,
            file_warnings: FileWarning::all(cx, &notices),
        });
    }

    // The register can change before the end, which asks it again. This is to refuse in good time.
    cx.read(|conn| judge_people(conn, &trf, options))?;
    let mut created = Event::new(uid, settings);
    let built = build::event(created.clone(), &trf, options, &mut notices)?;

    let mut arrival = Arrival::begin(cx, &created.settings)?;
    created.id = arrival.event;
    let (mut event, rows) = with_stored_ids(built, arrival.event, |rows| {
        arrival.step(|conn| Ok(store::event_rows::reserve_ids(conn, rows)?))
    })?;
    let imported = Event {
        revision: created.revision + 1,
        ..event.clone()
    };
    event.revision = imported.revision + i64::from(event.is_finished());
    let entry_ids: Vec<_> = rows.members.iter().map(|member| member.entry_id).collect();
    arrival.write_rows(rows)?;

    arrival.complete(
        &event,
        |conn, members| {
            let people = judge_people(conn, &trf, options)?;
            name_players(conn, by, members, &people)
        },
        |conn| {
            events::note_creation(cx, conn, &created)?;
            let note = Note::new(LogKind::TrfImported).after(json!({"entry_ids": entry_ids}));
            cx.log(conn, &imported, note)?;
            if event.is_finished() {
                cx.log(
                    conn,
                    &event,
                    Note::new(LogKind::EventFinished).round(trf.history.rounds() as i32),
                )?;
            }
            Ok(TrfImport {
                event: EventView::load(cx, conn, &event)?,
                encoding,
                file_warnings: FileWarning::all(cx, &notices),
            })
        },
    )
}

fn read(file: &[u8], options: &TrfOptions) -> Result<(Trf, Text)> {
    let text = Text::read(file, options.encoding.as_deref())?;
    text.require_no_lost_letters()?;
    let mut trf = trf::read(&text.content)?;
    trf.read_dates(options.date_order, now().year());
    Ok((trf, text))
}

/// The codes of the faults that the option `rows` cures.
pub(crate) const DOUBTS: [&str; 3] = ["ambiguous_player", "id_of_another", "repeated"];

/// A player of the file who may be in the register, or may not.
pub(crate) struct DoubtfulLine {
    pub line: usize,
    pub name: String,
    pub candidates: Vec<PlayerView>,
}

/// Those that the options have answered for are among them, so that the answers can be changed.
pub(crate) fn doubtful_lines(
    cx: &Context<'_>,
    options: &TrfOptions,
    file: &[u8],
) -> Result<Vec<DoubtfulLine>> {
    events::require_creator(cx)?;
    let (trf, _) = read(file, options)?;
    let doubt = |judged: Judged| match judged.verdict {
        Verdict::Refuse { candidates, .. } => Some(DoubtfulLine {
            line: judged.row,
            name: judged
                .details
                .map(|person| printed_name(&person.family_name, person.given_name.as_deref()))?,
            candidates: candidates.into_iter().map(players::view).collect(),
        }),
        Verdict::Create | Verdict::Match(_) => None,
    };
    let mut judged = cx.read(|conn| verdicts(conn, &trf, None))?;
    // An answer can raise a doubt of its own, if it takes the player of another line.
    judged.extend(cx.read(|conn| verdicts(conn, &trf, options.rows.as_deref()))?);

    let mut doubts: Vec<DoubtfulLine> = judged.into_iter().filter_map(doubt).collect();
    doubts.sort_by_key(|doubt| doubt.line);
    doubts.dedup_by_key(|doubt| doubt.line);
    Ok(doubts)
}

fn verdicts(conn: &mut Conn, trf: &Trf, chosen: Option<&str>) -> Result<Vec<Judged>> {
    let people: Vec<_> = trf
        .people
        .iter()
        .map(|(line, person)| (*line, Ok(person.clone())))
        .collect();
    matching::judge(conn, &people, chosen, Namesakes::AreDistinct)
}

/// Who each player of the file is, in the file's order.
fn judge_people(conn: &mut Conn, trf: &Trf, options: &TrfOptions) -> Result<Vec<Judged>> {
    let rows = verdicts(conn, trf, options.rows.as_deref())?;
    matching::require_all(&rows)?;
    // No line can be skipped, since the other players' games refer to it.
    if rows.len() < trf.people.len() {
        return Err(fault("rows", "bad_row_choices"));
    }
    Ok(rows)
}

fn name_players(
    conn: &mut Conn,
    by: UserId,
    members: &mut [Member],
    people: &[Judged],
) -> Result<()> {
    for (member, person) in members.iter_mut().zip(people) {
        let id = person.settle(conn, by)?;
        // The lock keeps a rename at this moment from passing the new member by.
        let player =
            store::players::lock(conn, id)?.ok_or_else(|| fault("rows", "no_such_player"))?;
        member.rating = member.rating.or(player.rating);
        *member = std::mem::take(member).with_details_of(&player);
    }
    Ok(())
}
