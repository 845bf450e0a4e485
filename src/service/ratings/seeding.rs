//! Seeds an event from the rating list.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::dated;
use crate::event::EventState;
use crate::model::{
    EntryId, EventId, LogKind, Member, MemberId, Message, PlayerId, RATINGS, Rating, Result,
};
use crate::service::core::{Context, Note, Power};
use crate::store::{self, Conn};

/// Two lists that differ by more for the typical player are taken for two scales.
const WIDEST_SHIFT_OF_ONE_SCALE: i32 = 100;

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Seeding {
    /// Also takes the ratings of those with fewer than 10 games.
    #[schema(example = true)]
    pub provisional: bool,
    /// The date of a list from `GET /rating-lists`, in place of the running one.
    #[schema(example = json!(null))]
    pub list_date: Option<NaiveDate>,
    /// Makes those who are not on the list unrated in this event, so that no two scales are mixed.
    pub clear_unlisted: bool,
    /// Only says what would happen.
    pub dry_run: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Seeded {
    pub revision: i64,
    /// How many players got the list's rating. The others keep the one that they entered with.
    pub players: usize,
    pub changes: Vec<RatingChange>,
    /// The names of those who are not on the list.
    #[schema(example = json!([]))]
    pub unlisted: Vec<String>,
    /// It is `null` unless ratings from the list would stand beside others that seem to be of another
    /// scale. It refuses nothing, so ask with `dry_run` first.
    #[schema(example = json!(null))]
    pub warning: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RatingChange {
    pub entry_id: EntryId,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    #[schema(example = 2493)]
    pub before: Option<i32>,
    #[schema(example = 2501)]
    pub after: Option<i32>,
}

/// A player of the event, and what the list says of them.
struct Seed {
    member: Member,
    listed: Option<i32>,
    /// The rating that they end up with.
    rating: Option<i32>,
    has_starting_rating: bool,
}

pub(crate) fn seed(cx: &Context<'_>, event: EventId, request: &Seeding) -> Result<Seeded> {
    if request.dry_run {
        return cx.read(|conn| {
            let state = cx.snapshot_within(conn, event, Power::Direct)?.state;
            Ok(answer(cx, &state, &seeds(conn, &state, request)?))
        });
    }
    cx.change(event, Power::Direct, |conn, change| {
        let mut seeds = seeds(conn, change.state(), request)?;
        let seeded = answer(cx, change.state(), &seeds);

        seeds.retain(|seed| seed.listed.is_some() || seed.rating != seed.member.rating);
        let logged = |rating_of: fn(&Seed) -> Option<i32>| {
            let entry =
                |seed: &Seed| json!({"entry_id": seed.member.entry_id, "rating": rating_of(seed)});
            json!({"entries": seeds.iter().map(entry).collect::<Vec<_>>()})
        };
        let note = Note::new(LogKind::SeededFromRatings)
            .before(logged(|seed| seed.member.rating))
            .after(logged(|seed| seed.rating));
        let ratings: Vec<(MemberId, Option<i32>)> = seeds
            .iter()
            .map(|seed| (seed.member.id, seed.rating))
            .collect();
        change.edit().set_ratings(ratings);
        Ok((note, seeded))
    })
}

fn seeds(conn: &mut Conn, state: &EventState, request: &Seeding) -> Result<Vec<Seed>> {
    state.require_unpaired()?;
    if let Some(date) = request.list_date {
        dated::find(conn, date)?;
    }
    let mut members: Vec<&Member> = state.roster.all_members().collect();
    members.sort_by_key(|member| (member.roster_place, member.id));

    let mut seeds = Vec::new();
    for member in members {
        let listed = line_of(conn, member.player_id, request.list_date)?
            .filter(|line| request.provisional || !line.provisional)
            .map(|line| (line.rating.round() as i32).clamp(*RATINGS.start(), *RATINGS.end()));
        seeds.push(Seed {
            member: member.clone(),
            listed,
            rating: listed.or(member.rating.filter(|_| !request.clear_unlisted)),
            has_starting_rating: store::starting_ratings::find(conn, member.player_id)?.is_some(),
        });
    }
    Ok(seeds)
}

fn line_of(conn: &mut Conn, player: PlayerId, list: Option<NaiveDate>) -> Result<Option<Rating>> {
    let Some(date) = list else {
        return Ok(store::ratings::find(conn, player)?);
    };
    let mut lines = store::rating_lists::lines_of(conn, player)?.into_iter();
    Ok(lines.find(|line| line.list_date == date).map(Rating::from))
}

fn answer(cx: &Context<'_>, state: &EventState, seeds: &[Seed]) -> Seeded {
    let changed = seeds
        .iter()
        .filter(|seed| seed.rating != seed.member.rating);
    let changes = changed.map(|seed| RatingChange {
        entry_id: seed.member.entry_id,
        name: seed.member.name(),
        before: seed.member.rating,
        after: seed.rating,
    });
    let unlisted = seeds.iter().filter(|seed| seed.listed.is_none());
    Seeded {
        revision: state.event.revision,
        players: seeds.iter().filter(|seed| seed.listed.is_some()).count(),
        changes: changes.collect(),
        unlisted: unlisted.map(|seed| seed.member.name()).collect(),
        warning: mixed_scales(seeds).map(|warning| cx.say(&warning)),
    }
}

fn mixed_scales(seeds: &[Seed]) -> Option<Message> {
    let (listed, unlisted): (Vec<&Seed>, Vec<&Seed>) =
        seeds.iter().partition(|seed| seed.listed.is_some());
    let kept: Vec<String> = unlisted
        .iter()
        .filter_map(|seed| Some(format!("{} ({})", seed.member.name(), seed.rating?)))
        .collect();
    if listed.is_empty() || kept.is_empty() {
        return None;
    }

    let evidence = match median_shift(&listed) {
        Some(shift) if shift.abs() > WIDEST_SHIFT_OF_ONE_SCALE => {
            let id = if shift < 0 {
                "scale-is-lower"
            } else {
                "scale-is-higher"
            };
            Message::new(id).number("points", shift.abs())
        }
        _ if listed.iter().any(|seed| seed.has_starting_rating) => return None,
        _ => Message::new("scale-is-its-own"),
    };
    Some(
        Message::new("scales-mixed")
            .part("evidence", evidence)
            .texts("names", kept),
    )
}

/// From the ratings that they entered with to the list's. `None` if none of them had one.
fn median_shift(listed: &[&Seed]) -> Option<i32> {
    let mut shifts: Vec<i32> = listed
        .iter()
        .filter_map(|seed| Some(seed.listed? - seed.member.rating?))
        .collect();
    shifts.sort_unstable();
    shifts.get(shifts.len() / 2).copied()
}
