//! Finds the ratings that make a history most likely, in units of log-odds.
//!
//! Newton's method goes over all ratings at once, and finds each step by conjugate gradients. The
//! usual step, one player at a time, serves only as their preconditioner. Alone it is slow to move
//! a whole pool of players, which nothing but the anchors holds in place.

/// On their first day each player is given this many draws against a rating of 0, which keeps the
/// rating of someone who won every game finite.
const VIRTUAL_DRAWS: f64 = 2.0;
/// The search stops when no rating moves by more than this: under a ten-thousandth of a point.
const TOLERANCE: f64 = 5e-7;
const MOST_NEWTON_STEPS: usize = 200;
const MOST_CONJUGATE_STEPS: usize = 500;

/// A game between two players, each as they were on that day.
pub(super) struct Duel {
    /// The places of the two ratings among all that are sought.
    pub days: [usize; 2],
    /// The first player's score.
    pub score: f64,
}

/// There is one rating to find for each player and day. A player's days follow each other.
pub(super) struct Model {
    pub duels: Vec<Duel>,
    /// For each day, how tightly it is tied to the one before: 0 on a player's first.
    pub links: Vec<f64>,
    /// For each day.
    pub anchors: Vec<Anchor>,
}

/// What holds a day's rating in place, besides its games and the player's other days.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    None,
    VirtualDraws,
    /// A normal distribution. Its precision is the inverse of its variance.
    Prior {
        mean: f64,
        precision: f64,
    },
}

/// The first and second derivatives of the log-likelihood at some ratings.
struct Derivatives<'a> {
    slope: Vec<f64>,
    curvature: Curvature<'a>,
}

/// The negated Hessian. Off its diagonal it has an entry only for each duel and each link.
struct Curvature<'a> {
    model: &'a Model,
    duel_weights: Vec<f64>,
    diagonal: Vec<f64>,
    /// The diagonal and the links alone form a tridiagonal matrix. These are its pivots.
    pivots: Vec<f64>,
}

/// The score to expect of a player who is that far ahead.
fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add_multiple(sum: &mut [f64], factor: f64, vector: &[f64]) {
    for (sum, element) in sum.iter_mut().zip(vector) {
        *sum += factor * element;
    }
}

impl Model {
    /// The most likely rating for each day.
    pub(super) fn solve(&self) -> Vec<f64> {
        let mut ratings = vec![0.0; self.links.len()];
        let mut here = self.derivatives(&ratings);
        for _ in 0..MOST_NEWTON_STEPS {
            let step = here.curvature.newton_step(&here.slope);
            let ascent = dot(&here.slope, &step);
            add_multiple(&mut ratings, 1.0, &step);
            if step.iter().all(|change| change.abs() < TOLERANCE) {
                break;
            }
            here = self.derivatives(&ratings);

            // Far from the top, a full step can overshoot it. Then half is taken back, repeatedly.
            let mut share_taken = 1.0;
            while dot(&here.slope, &step) < -0.5 * ascent && share_taken > 1e-6 {
                share_taken /= 2.0;
                add_multiple(&mut ratings, -share_taken, &step);
                here = self.derivatives(&ratings);
            }
        }
        ratings
    }

    fn derivatives(&self, ratings: &[f64]) -> Derivatives<'_> {
        let mut slope = vec![0.0; ratings.len()];
        let mut diagonal = vec![0.0; ratings.len()];

        let mut duel_weights = Vec::with_capacity(self.duels.len());
        for duel in &self.duels {
            let [one, other] = duel.days;
            let expected = expected_score(ratings[one] - ratings[other]);
            slope[one] += duel.score - expected;
            slope[other] -= duel.score - expected;

            let weight = expected * (1.0 - expected);
            diagonal[one] += weight;
            diagonal[other] += weight;
            duel_weights.push(weight);
        }

        for (day, &link) in self.links.iter().enumerate() {
            match self.anchors[day] {
                Anchor::None => {}
                Anchor::VirtualDraws => {
                    let expected = expected_score(ratings[day]);
                    slope[day] += VIRTUAL_DRAWS * (0.5 - expected);
                    diagonal[day] += VIRTUAL_DRAWS * expected * (1.0 - expected);
                }
                Anchor::Prior { mean, precision } => {
                    slope[day] -= precision * (ratings[day] - mean);
                    diagonal[day] += precision;
                }
            }
            if link > 0.0 {
                // A link acts as a spring between a player's two days.
                let pull = link * (ratings[day] - ratings[day - 1]);
                slope[day] -= pull;
                slope[day - 1] += pull;
                diagonal[day] += link;
                diagonal[day - 1] += link;
            }
        }

        let pivots = self.pivots(&diagonal);
        let curvature = Curvature {
            model: self,
            duel_weights,
            diagonal,
            pivots,
        };
        Derivatives { slope, curvature }
    }

    /// Gaussian elimination down the tridiagonal matrix.
    fn pivots(&self, diagonal: &[f64]) -> Vec<f64> {
        let mut pivots = Vec::with_capacity(diagonal.len());
        let mut pivot = 1.0;
        for (element, link) in diagonal.iter().zip(&self.links) {
            pivot = f64::max(element - link * link / pivot, f64::EPSILON);
            pivots.push(pivot);
        }
        pivots
    }
}

impl Curvature<'_> {
    /// Newton's step for that slope, by preconditioned conjugate gradients. Two digits are enough,
    /// because the next step corrects this one.
    fn newton_step(&self, slope: &[f64]) -> Vec<f64> {
        let mut step = vec![0.0; slope.len()];
        let mut residual = slope.to_vec();
        let mut direction = self.step_with_opponents_fixed(&residual);
        let mut squared_error = dot(&residual, &direction);
        let small_enough = squared_error * 1e-4;

        for _ in 0..MOST_CONJUGATE_STEPS {
            if squared_error <= small_enough {
                break;
            }
            let bend = self.times(&direction);
            let length = squared_error / dot(&direction, &bend);
            add_multiple(&mut step, length, &direction);
            add_multiple(&mut residual, -length, &bend);

            let mut next_direction = self.step_with_opponents_fixed(&residual);
            let next_error = dot(&residual, &next_direction);
            add_multiple(&mut next_direction, next_error / squared_error, &direction);
            direction = next_direction;
            squared_error = next_error;
        }
        step
    }

    /// The product of this matrix and a vector.
    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product: Vec<f64> = self
            .diagonal
            .iter()
            .zip(vector)
            .map(|(element, value)| element * value)
            .collect();
        for (duel, weight) in self.model.duels.iter().zip(&self.duel_weights) {
            let [one, other] = duel.days;
            product[one] -= weight * vector[other];
            product[other] -= weight * vector[one];
        }
        for (day, link) in self.model.links.iter().enumerate().skip(1) {
            product[day - 1] -= link * vector[day];
            product[day] -= link * vector[day - 1];
        }
        product
    }

    /// Each player's own Newton step, as if no opponent's rating moved. That leaves the tridiagonal
    /// matrix, which one pass forward and one back solve.
    fn step_with_opponents_fixed(&self, slope: &[f64]) -> Vec<f64> {
        let links = &self.model.links;
        let mut step = Vec::with_capacity(slope.len());
        let mut change = 0.0;
        for day in 0..slope.len() {
            change = (slope[day] + links[day] * change) / self.pivots[day];
            step.push(change);
        }
        for day in (1..step.len()).rev() {
            step[day - 1] += links[day] / self.pivots[day - 1] * step[day];
        }
        step
    }
}
