//! Lays a rating history out as a line.

use chrono::NaiveDate;

use crate::service::ratings::RatingDay;

const LEFT: f64 = 50.0;
const WIDTH: f64 = 570.0;
const TOP: f64 = 12.0;
const HEIGHT: f64 = 200.0;

/// The lines of the grid are a multiple of this many rating points apart.
const LEAST_STEP: f64 = 50.0;

pub(super) struct Chart {
    /// The x and the y of each day.
    pub points: Vec<(f64, f64)>,
    pub levels: Vec<Level>,
    pub first_date: NaiveDate,
    pub last_date: NaiveDate,
}

/// A line of the grid.
pub(super) struct Level {
    pub y: f64,
    pub rating: f64,
}

impl Chart {
    /// `None` if there are no days.
    pub(super) fn of(days: &[RatingDay]) -> Option<Self> {
        let first_date = days.first()?.date;
        let last_date = days.last()?.date;
        let scale = Scale::around(days)?;

        let mut points = Vec::new();
        for day in days {
            points.push((
                x_of(day.date, first_date, last_date),
                scale.y_of(day.rating),
            ));
        }
        Some(Self {
            points,
            levels: scale.levels(),
            first_date,
            last_date,
        })
    }
}

/// A history of a single day stands in the middle.
fn x_of(date: NaiveDate, first: NaiveDate, last: NaiveDate) -> f64 {
    let all_days = (last - first).num_days() as f64;
    let share = if all_days > 0.0 {
        (date - first).num_days() as f64 / all_days
    } else {
        0.5
    };
    (LEFT + WIDTH * share).round()
}

/// The vertical axis. Its ends are counted in steps.
struct Scale {
    step: f64,
    bottom: f64,
    top: f64,
}

impl Scale {
    fn around(days: &[RatingDay]) -> Option<Self> {
        let lowest = days.iter().map(|day| day.rating).reduce(f64::min)?;
        let highest = days.iter().map(|day| day.rating).reduce(f64::max)?;
        // The step grows with the range, so that about four of them cover it.
        let step = LEAST_STEP * (((highest - lowest) / (4.0 * LEAST_STEP)).floor() + 1.0);
        Some(Self {
            step,
            bottom: (lowest / step).floor(),
            top: (highest / step).floor() + 1.0,
        })
    }

    fn y_of(&self, rating: f64) -> f64 {
        let steps_below_top = self.top - rating / self.step;
        (TOP + HEIGHT * steps_below_top / (self.top - self.bottom)).round()
    }

    fn levels(&self) -> Vec<Level> {
        let mut levels = Vec::new();
        for steps in self.bottom as i32..=self.top as i32 {
            let rating = f64::from(steps) * self.step;
            levels.push(Level {
                y: self.y_of(rating),
                rating,
            });
        }
        levels
    }
}
