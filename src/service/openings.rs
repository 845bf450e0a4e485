//! How each opening and opening rule has scored. Tallies of the finished public events are kept ready.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::model::{EventId, Game, GameStatus, Result, RuleName};
use crate::rules::{Action, Opening, Seat};
use crate::service::core::{Context, Power, Service, concluded_fingerprint};
use crate::store::{self, Conn};
use crate::tournament::statistics::confidence_interval;

const STORED_AS: &str = "openings";

/// Every rule's opening is over within this many actions.
const LONGEST_OPENING: usize = 20;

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
    /// `None` unless the game has a played result and it is known who had Black.
    fn of(game: &Game) -> Option<Self> {
        let opener_points = game.result()?.share()?;
        let black_points = match game.black()? {
            Seat::First => opener_points,
            Seat::Second => 1.0 - opener_points,
        };
        let mut tally = Self {
            games: 1,
            black_points,
            opener_points,
            ..Self::default()
        };
        if game.record_kind.as_deref() != Some("full") {
            return Some(tally);
        }

        let actions: Vec<Action> = game
            .actions
            .split_whitespace()
            .take(LONGEST_OPENING)
            .filter_map(|action| action.parse().ok())
            .collect();
        tally.full_records = 1;
        tally.swapped = actions.contains(&Action::Swap).into();
        if let Some(count) = actions.iter().find_map(offer_count) {
            tally.offers.insert(count, 1);
        }
        Some(tally)
    }

    fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.black_points += other.black_points;
        self.opener_points += other.opener_points;
        self.full_records += other.full_records;
        self.swapped += other.swapped;
        for (count, games) in &other.offers {
            *self.offers.entry(*count).or_default() += games;
        }
    }
}

fn offer_count(action: &Action) -> Option<u32> {
    match action {
        Action::Declare(count) => Some(*count),
        Action::Offer(points) => Some(points.len() as u32),
        _ => None,
    }
}

impl Share {
    fn of(points: f64, games: u32) -> Self {
        let (low, high) = confidence_interval(points, games.into());
        Self {
            score: points / f64::from(games),
            low,
            high,
            even: (low..=high).contains(&0.5),
        }
    }
}

/// The sum of these tallies. `None` if they hold no game.
fn figures<'a>(name: &str, parts: impl Iterator<Item = &'a Tally>) -> Option<OpeningFigures> {
    let mut sum = Tally::default();
    for part in parts {
        sum.add(part);
    }
    if sum.games == 0 {
        return None;
    }

    let offers = sum
        .offers
        .into_iter()
        .map(|(count, games)| OfferCount { count, games })
        .collect();
    Some(OpeningFigures {
        name: name.to_owned(),
        games: sum.games,
        black: Share::of(sum.black_points, sum.games),
        opener: Share::of(sum.opener_points, sum.games),
        full_records: sum.full_records,
        swapped: sum.swapped,
        offers,
    })
}

fn tally(conn: &mut Conn, events: impl IntoIterator<Item = EventId>) -> Result<Tallies> {
    let mut tallies = Tallies::new();
    for event in events {
        for game in store::games::of_event(conn, event)? {
            if game.status != GameStatus::Active {
                continue;
            }
            let Some(of_game) = Tally::of(&game) else {
                continue;
            };
            let Some(rule) = game.opening_rule else {
                continue;
            };
            let opening = game.opening.unwrap_or_default();
            let of_rule = tallies.entry(rule).or_default();
            of_rule.entry(opening).or_default().add(&of_game);
        }
    }
    Ok(tallies)
}

fn tally_concluded(conn: &mut Conn) -> Result<Tallies> {
    let concluded = store::events::concluded(conn)?;
    tally(conn, concluded.into_iter().map(|event| event.id))
}

fn stored_tallies(conn: &mut Conn) -> Result<Tallies> {
    match store::derived::value(conn, STORED_AS)? {
        Some(json) => Ok(serde_json::from_str(&json)?),
        None => Ok(Tallies::new()),
    }
}

pub(crate) fn statistics(cx: &Context<'_>, query: &StatisticsQuery) -> Result<OpeningStatistics> {
    let mut tallies = cx.read(|conn| {
        let Some(event) = query.event_id else {
            return stored_tallies(conn);
        };
        cx.access(conn, event, Power::Read)?;
        tally(conn, [event])
    })?;
    if let Some(wanted) = query.opening_rule {
        let wanted = wanted.0.to_string();
        tallies.retain(|rule, _| *rule == wanted);
    }

    let rules = tallies
        .iter()
        .filter_map(|(rule, openings)| figures(rule, openings.values()))
        .collect();
    let openings = Opening::all()
        .filter_map(|opening| figures_of_opening(&tallies, opening))
        .collect();
    Ok(OpeningStatistics { rules, openings })
}

fn figures_of_opening(tallies: &Tallies, opening: Opening) -> Option<OpeningFigures> {
    let code = opening.code();
    let under_each_rule = tallies.values().filter_map(|openings| openings.get(code));
    figures(code, under_each_rule)
}

impl Service {
    pub(crate) fn refresh_opening_statistics(&self) -> Result<()> {
        let basis = |conn: &mut Conn| Ok(concluded_fingerprint(&store::events::concluded(conn)?));
        let work_out = || {
            let tallies = self.store.read(tally_concluded)?;
            Ok((serde_json::to_string(&tallies)?, ()))
        };
        self.refresh(STORED_AS, basis, work_out, |_, ()| Ok(()))
    }
}
