//! How each opening and opening rule has scored. Tallies of the finished public events are kept ready.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::model::{EventId, Game, GameStatus, Result, RuleName};
use crate::rules::{Action, Opening, Seat};
use crate::service::core::{Context, Power, Service, concluded_fingerprint};
use crate::store::{Conn, derived, events, games};
use crate::tournament::statistics::confidence_interval;

const STORED_AS: &str = "openings";

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct StatisticsQuery {
    #[param(inline)]
    pub opening_rule: Option<RuleName>,
    /// This event alone, finished or not.
    #[param(value_type = Option<i64>)]
    pub event_id: Option<EventId>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct OpeningStatistics {
    pub rules: Vec<OpeningFigures>,
    /// In the order of their codes.
    pub openings: Vec<OpeningFigures>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct OpeningFigures {
    /// The rule's name, or the opening's code.
    #[schema(example = "soosorv-8")]
    pub name: String,
    /// With a record and a played result.
    pub games: u32,
    pub black: Share,
    pub opener: Share,
    /// How many of the games have their swaps and offers recorded.
    pub full_records: u32,
    /// How many of those had a swap.
    pub swapped: u32,
    pub offers: Vec<OfferCount>,
}

/// A mean score from 0 to 1, with its 95% confidence interval.
#[derive(Serialize, ToSchema)]
pub(crate) struct Share {
    #[schema(example = 0.52)]
    pub score: f64,
    #[schema(example = 0.47)]
    pub low: f64,
    #[schema(example = 0.57)]
    pub high: f64,
    /// Whether one half is in the interval, so that the games show no advantage.
    #[schema(example = true)]
    pub even: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct OfferCount {
    /// How many fifth moves were declared or, where none are declared, offered.
    #[schema(example = 3)]
    pub count: u32,
    pub games: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct Tally {
    games: u32,
    black_points: f64,
    opener_points: f64,
    full_records: u32,
    swapped: u32,
    offers: BTreeMap<u32, u32>,
}

/// By rule, then by opening, which is empty for stones that form none.
type Tallies = BTreeMap<String, BTreeMap<String, Tally>>;

impl Tally {
    fn of(game: &Game) -> Option<Self> {
        let (opener_points, black) = (game.result()?.share()?, game.black()?);
        let is_full = game.record_kind.as_deref() == Some("full");
        // Every rule's opening is over by then.
        let actions: Vec<Action> = game
            .actions
            .split_whitespace()
            .take(20)
            .filter_map(|action| action.parse().ok())
            .filter(|_| is_full)
            .collect();
        let offers = actions.iter().find_map(|action| match action {
            Action::Declare(count) => Some((*count, 1)),
            Action::Offer(points) => Some((points.len() as u32, 1)),
            _ => None,
        });
        let black_points = if black == Seat::First {
            opener_points
        } else {
            1.0 - opener_points
        };
        Some(Self {
            games: 1,
            black_points,
            opener_points,
            full_records: is_full.into(),
            swapped: actions.contains(&Action::Swap).into(),
            offers: offers.into_iter().collect(),
        })
    }

    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.black_points += other.black_points;
        self.opener_points += other.opener_points;
        self.full_records += other.full_records;
        self.swapped += other.swapped;
        other
            .offers
            .iter()
            .for_each(|(count, games)| *self.offers.entry(*count).or_default() += games);
    }
}

fn figures<'a>(name: &str, parts: impl Iterator<Item = &'a Tally>) -> Option<OpeningFigures> {
    let mut sum = Tally::default();
    parts.for_each(|part| sum.add(part));
    let Tally {
        games,
        full_records,
        swapped,
        ..
    } = sum;
    let [black, opener] = [sum.black_points, sum.opener_points].map(|points| {
        let (low, high) = confidence_interval(points, games.into());
        Share {
            score: points / f64::from(games),
            low,
            high,
            even: (low..=high).contains(&0.5),
        }
    });
    let offers = sum
        .offers
        .into_iter()
        .map(|(count, games)| OfferCount { count, games })
        .collect();
    (games > 0).then(|| OpeningFigures {
        name: name.to_owned(),
        games,
        black,
        opener,
        full_records,
        swapped,
        offers,
    })
}

fn tally(conn: &mut Conn, events: impl IntoIterator<Item = EventId>) -> Result<Tallies> {
    let mut tallies = Tallies::new();
    for event in events {
        for game in games::of_event(conn, event)?
            .into_iter()
            .filter(|game| game.status == GameStatus::Active)
        {
            if let Some((one, rule)) = Tally::of(&game).zip(game.opening_rule) {
                tallies
                    .entry(rule)
                    .or_default()
                    .entry(game.opening.unwrap_or_default())
                    .or_default()
                    .add(&one);
            }
        }
    }
    Ok(tallies)
}

pub(crate) fn statistics(cx: &Context<'_>, query: &StatisticsQuery) -> Result<OpeningStatistics> {
    let mut tallies: Tallies = cx.read(|conn| match query.event_id {
        Some(event) => cx
            .access(conn, event, Power::Read)
            .and_then(|_| tally(conn, [event])),
        None => Ok(serde_json::from_str(
            derived::value(conn, STORED_AS)?.as_deref().unwrap_or("{}"),
        )?),
    })?;
    tallies.retain(|rule, _| {
        query
            .opening_rule
            .is_none_or(|wanted| wanted.0.to_string() == *rule)
    });
    let of_opening = |opening: Opening| {
        figures(
            opening.code(),
            tallies
                .values()
                .filter_map(|openings| openings.get(opening.code())),
        )
    };
    Ok(OpeningStatistics {
        rules: tallies
            .iter()
            .filter_map(|(rule, openings)| figures(rule, openings.values()))
            .collect(),
        openings: Opening::all().filter_map(of_opening).collect(),
    })
}

impl Service {
    pub(crate) fn refresh_opening_statistics(&self) -> Result<()> {
        let tallies = |conn: &mut Conn| {
            let concluded = events::concluded(conn)?;
            tally(conn, concluded.into_iter().map(|event| event.id))
        };
        let work_out = || Ok((serde_json::to_string(&self.store.read(tallies)?)?, ()));
        self.refresh(
            STORED_AS,
            |conn| Ok(concluded_fingerprint(&events::concluded(conn)?)),
            work_out,
            |_, ()| Ok(()),
        )
    }
}
