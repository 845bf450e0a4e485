//! Lays a rating history out as a line.

use chrono::NaiveDate;

use crate::service::ratings::RatingDay;

const LEFT: f64 = 50.0;
const WIDTH: f64 = 570.0;
const TOP: f64 = 12.0;
const HEIGHT: f64 = 200.0;

pub(super) struct Chart {
    pub points: Vec<(f64, f64)>,
    /// The height and the rating of each line of the grid.
    pub levels: Vec<(f64, f64)>,
    pub dates: [NaiveDate; 2],
}

impl Chart {
    pub(super) fn of(days: &[RatingDay]) -> Option<Self> {
        let dates = [days.first()?.date, days.last()?.date];
        let ratings = || days.iter().map(|day| day.rating);
        let (lowest, highest) = (ratings().reduce(f64::min)?, ratings().reduce(f64::max)?);
        let step = ((highest - lowest) / 200.0).floor().mul_add(50.0, 50.0);
        let (bottom, top) = ((lowest / step).floor(), (highest / step).floor() + 1.0);
        let y = |rating: f64| (TOP + HEIGHT * (top - rating / step) / (top - bottom)).round();
        let span = (dates[1] - dates[0]).num_days() as f64;
        let x = |date: NaiveDate| {
            (LEFT
                + WIDTH
                    * if span > 0.0 {
                        (date - dates[0]).num_days() as f64 / span
                    } else {
                        0.5
                    })
            .round()
        };
        let levels = (bottom as i32..=top as i32)
            .map(|level| f64::from(level) * step)
            .map(|rating| (y(rating), rating));
        Some(Self {
            points: days
                .iter()
                .map(|day| (x(day.date), y(day.rating)))
                .collect(),
            levels: levels.collect(),
            dates,
        })
    }
}
