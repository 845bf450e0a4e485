//! The records of a game, a round or an event, as a file.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::Deserialize;
use strum::{Display, EnumString};
use utoipa::{IntoParams, ToSchema};

use crate::event::{EventState, Replay};
use crate::formats::games::rif::{Report, ReportedGame, ReportedPlayer};
use crate::formats::games::{About, Header, Written, notation, sgf};
use crate::model::{Code, Error, EventId, Game, GameId, Member, Result};
use crate::render::diagram::Diagram;
use crate::rules::{Colour, Seat};
use crate::service::core::{Context, Document, Power};
use crate::service::games;
use crate::tournament::SeatResult;

/// `text` is Tengen's notation, and `rif` is RenjuNet's XML layout.
#[derive(Clone, Copy, Default, Display, EnumString, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RecordFormat {
    #[default]
    Sgf,
    Text,
    Svg,
    Rif,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RecordExport {
    /// `sgf` by default.
    #[param(inline)]
    pub format: Option<RecordFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RecordsExport {
    /// `sgf` by default.
    #[param(inline)]
    pub format: Option<RecordFormat>,
    /// By default, every published round.
    pub round: Option<i32>,
}

pub(crate) fn of_game(cx: &Context<'_>, id: GameId, request: &RecordExport) -> Result<Document> {
    let view = games::get(cx, id)?;
    let state = cx.snapshot(view.event_id, Power::Read)?.state;
    let game = played(&state, None).find(|game| game.game.id == id).ok_or(
        if view.heading.is_needed() {
            Code::GameAnnulled
        } else {
            Code::GameNotNeeded
        },
    )?;
    Ok(write(
        &state,
        &[game],
        request.format.unwrap_or_default(),
        &format!("game-{id}"),
    ))
}

pub(crate) fn of_event(
    cx: &Context<'_>,
    event: EventId,
    request: &RecordsExport,
) -> Result<Document> {
    let (state, format) = (
        cx.snapshot(event, Power::Read)?.state,
        request.format.unwrap_or_default(),
    );
    if let Some(round) = request
        .round
        .filter(|round| !(1..=state.last_published()).contains(round))
    {
        return Err(Error::not_found("round", round));
    }
    // A report also lists the games of which only the result is known.
    let is_listed = |Played { game, .. }: &Played<'_>| {
        game.has_record()
            || format == RecordFormat::Rif && game.first_result.is_some_and(SeatResult::is_played)
    };
    let games: Vec<_> = played(&state, request.round).filter(is_listed).collect();
    Ok(write(
        &state,
        &games,
        format,
        &request
            .round
            .map_or_else(|| "games".to_owned(), |round| format!("round-{round}")),
    ))
}

struct Played<'a> {
    state: &'a EventState,
    round: i32,
    game: &'a Game,
}

fn played(state: &EventState, round: Option<i32>) -> impl Iterator<Item = Played<'_>> {
    let rounds = state
        .published()
        .iter()
        .filter(move |paired| round.is_none_or(|number| number == paired.round.number));
    rounds.flat_map(move |paired| {
        paired.active_games().map(move |game| Played {
            state,
            round: paired.round.number,
            game,
        })
    })
}

impl Played<'_> {
    fn black(&self) -> Seat {
        self.game.terms(self.state.settings()).black
    }

    /// Black, then White.
    fn members(&self) -> [Option<&Member>; 2] {
        let [first, second] = [self.game.first_member_id, self.game.second_member_id]
            .map(|id| self.state.roster.member(id?));
        if self.black() == Seat::First {
            [first, second]
        } else {
            [second, first]
        }
    }

    /// These formats have no way to say that both lost.
    fn winner(&self) -> Option<Option<Colour>> {
        match self
            .game
            .result()
            .map(|result| (result.of(self.black()), result.of(!self.black())))?
        {
            (SeatResult::Draw, SeatResult::Draw) => Some(None),
            (black, white) => {
                (black.is_win() || white.is_win()).then_some(Some(if black.is_win() {
                    Colour::Black
                } else {
                    Colour::White
                }))
            }
        }
    }

    fn written(&self) -> Written {
        let settings = &self.state.event.settings;
        let (terms, [black, white]) = (
            self.game.terms(settings),
            self.members()
                .map(|member| member.map(Member::name).unwrap_or_default()),
        );
        let zone: chrono_tz::Tz = settings.time_zone.parse().unwrap_or(chrono_tz::UTC);
        let date = self
            .state
            .times_of(self.round)
            .starts_at
            .map(|time| time.with_timezone(&zone).date_naive())
            .or(settings.start_date);
        Written {
            header: Header {
                opening_rule: Some(terms.rule),
                wins: Some(terms.wins),
                kind: Some(terms.kind),
                black: Some(terms.black),
                complete: Some(false),
            },
            about: About {
                event: settings.name.clone(),
                round: self.round.to_string(),
                date: day(date),
                black,
                white,
                result: self.winner(),
            },
            actions: self
                .game
                .actions
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            ..Written::default()
        }
    }

    fn drawn(&self) -> (Diagram, [String; 2]) {
        let game = Replay::of(self.game, &self.state.event.settings).game;
        (
            Diagram::of_game(&game, game.moves().count()),
            self.written().about.caption(),
        )
    }
}

fn day(date: Option<NaiveDate>) -> String {
    date.map(|date| date.to_string()).unwrap_or_default()
}

fn write(state: &EventState, games: &[Played<'_>], format: RecordFormat, what: &str) -> Document {
    let each =
        |write: fn(&Written) -> String| games.iter().map(|game| write(&game.written())).collect();
    let (media_type, extension, text) = match format {
        RecordFormat::Sgf => ("application/x-go-sgf", "sgf", each(sgf::write)),
        RecordFormat::Text => ("text/plain; charset=utf-8", "txt", each(notation::write)),
        RecordFormat::Svg => (
            "image/svg+xml",
            "svg",
            Diagram::sheet(&games.iter().map(Played::drawn).collect::<Vec<_>>()),
        ),
        RecordFormat::Rif => ("application/xml", "rif", report(state, games).write()),
    };
    Document::new(media_type, text).named(super::file_name(state.event.id, what, extension))
}

fn report(state: &EventState, games: &[Played<'_>]) -> Report {
    let (settings, mut places, mut players) = (&state.event.settings, HashMap::new(), Vec::new());
    let mut place = |member: &Member| {
        *places.entry(member.id).or_insert_with(|| {
            let [given_name, native_name, country] =
                [&member.given_name, &member.native_name, &member.country]
                    .map(|text| text.clone().unwrap_or_default());
            let external_id = member.external_id.clone().unwrap_or_default();
            players.push(ReportedPlayer {
                external_id,
                family_name: member.family_name.clone(),
                given_name,
                native_name,
                country,
            });
            players.len() - 1
        })
    };
    let reported = |played: &Played<'_>| {
        let [black, white] = played.members();
        Some(ReportedGame {
            round: played.round,
            players: [place(black?), place(white?)],
            result: played.winner(),
            game: Replay::of(played.game, settings).game,
        })
    };
    Report {
        games: games.iter().filter_map(reported).collect(),
        players,
        name: settings.name.clone(),
        city: settings.location.clone().unwrap_or_default(),
        rule: settings.opening_rule.0.to_string(),
        dates: [settings.start_date, settings.end_date].map(day),
        is_rated: settings.rated,
    }
}
