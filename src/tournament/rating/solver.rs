//! Maximizes the likelihood of a history, in units of log-odds.
//!
//! Newton's method goes over all ratings at once, and finds each step by conjugate gradients. The usual
//! step, one player at a time, only preconditions those: alone it is slow to move a
//! whole pool, which just the virtual games hold in place.

/// Against a rating of 0, on each player's first day.
const VIRTUAL_DRAWS: f64 = 2.0;
/// It stops when no rating moves by more than this, which is under a ten-thousandth of a point.
const TOLERANCE: f64 = 5e-7;
const MOST_STEPS: usize = 200;
const MOST_INNER_STEPS: usize = 500;

pub(super) struct Duel {
    pub days: [usize; 2],
    pub score: f64,
}

pub(super) struct Model {
    pub duels: Vec<Duel>,
    /// For each day, how tightly it is tied to the one before: 0 on a player's first.
    pub links: Vec<f64>,
}

/// The negated Hessian at one point.
struct Curvature<'a> {
    model: &'a Model,
    /// Of each duel.
    weights: Vec<f64>,
    diagonal: Vec<f64>,
    /// Of the tridiagonal part, after elimination.
    pivots: Vec<f64>,
}

fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add(sum: &mut [f64], times: f64, term: &[f64]) {
    sum.iter_mut()
        .zip(term)
        .for_each(|(sum, term)| *sum += times * term);
}

impl Model {
    pub(super) fn solve(&self) -> Vec<f64> {
        let mut ratings = vec![0.0; self.links.len()];
        let (mut slope, mut curvature) = self.derivatives(&ratings);
        for _ in 0..MOST_STEPS {
            let step = curvature.solve(&slope);
            let (ascent, mut share) = (dot(&slope, &step), 1.0);
            add(&mut ratings, share, &step);
            if step.iter().all(|change| change.abs() < TOLERANCE) {
                break;
            }
            (slope, curvature) = self.derivatives(&ratings);
            // Far from the top, a full step can overshoot it.
            while dot(&slope, &step) < -0.5 * ascent && share > 1e-6 {
                share /= 2.0;
                add(&mut ratings, -share, &step);
                (slope, curvature) = self.derivatives(&ratings);
            }
        }
        ratings
    }

    fn derivatives(&self, ratings: &[f64]) -> (Vec<f64>, Curvature<'_>) {
        let (mut slope, mut diagonal) = (vec![0.0; ratings.len()], vec![0.0; ratings.len()]);
        let weight = |&Duel {
                          days: [one, other],
                          score,
                      }: &Duel| {
            let chance = expected(ratings[one] - ratings[other]);
            slope[one] += score - chance;
            slope[other] -= score - chance;
            let weight = chance * (1.0 - chance);
            diagonal[one] += weight;
            diagonal[other] += weight;
            weight
        };
        let weights = self.duels.iter().map(weight).collect();
        for (day, &link) in self.links.iter().enumerate() {
            if link == 0.0 {
                let chance = expected(ratings[day]);
                slope[day] += VIRTUAL_DRAWS * (0.5 - chance);
                diagonal[day] += VIRTUAL_DRAWS * chance * (1.0 - chance);
            } else {
                let pull = link * (ratings[day] - ratings[day - 1]);
                slope[day] -= pull;
                slope[day - 1] += pull;
                diagonal[day] += link;
                diagonal[day - 1] += link;
            }
        }
        let eliminate = |before: &mut f64, (own, link): (&f64, &f64)| {
            *before = (own - link * link / *before).max(f64::EPSILON);
            Some(*before)
        };
        let pivots = diagonal
            .iter()
            .zip(&self.links)
            .scan(1.0, eliminate)
            .collect();
        (
            slope,
            Curvature {
                model: self,
                weights,
                diagonal,
                pivots,
            },
        )
    }
}

impl Curvature<'_> {
    /// Newton's step for that slope, to two digits, which the next step improves on.
    fn solve(&self, slope: &[f64]) -> Vec<f64> {
        let (mut step, mut residual) = (vec![0.0; slope.len()], slope.to_vec());
        let mut direction = self.solve_each_player(&residual);
        let mut size = dot(&residual, &direction);
        let enough = size * 1e-4;
        for _ in 0..MOST_INNER_STEPS {
            if size <= enough {
                break;
            }
            let bend = self.times(&direction);
            let length = size / dot(&direction, &bend);
            add(&mut step, length, &direction);
            add(&mut residual, -length, &bend);
            let mut next = self.solve_each_player(&residual);
            let next_size = dot(&residual, &next);
            add(&mut next, next_size / size, &direction);
            (direction, size) = (next, next_size);
        }
        step
    }

    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product: Vec<f64> = self
            .diagonal
            .iter()
            .zip(vector)
            .map(|(own, value)| own * value)
            .collect();
        let duels = self
            .model
            .duels
            .iter()
            .map(|duel| duel.days)
            .zip(&self.weights);
        let links = (1..vector.len()).map(|day| ([day - 1, day], &self.model.links[day]));
        duels.chain(links).for_each(|([one, other], weight)| {
            product[one] -= weight * vector[other];
            product[other] -= weight * vector[one];
        });
        product
    }

    /// As if every opponent's rating were fixed.
    fn solve_each_player(&self, slope: &[f64]) -> Vec<f64> {
        let links = &self.model.links;
        let forward = |before: &mut f64, ((slope, link), pivot): ((&f64, &f64), &f64)| {
            *before = (slope + link * *before) / pivot;
            Some(*before)
        };
        let mut step: Vec<f64> = slope
            .iter()
            .zip(links)
            .zip(&self.pivots)
            .scan(0.0, forward)
            .collect();
        for day in (1..step.len()).rev() {
            step[day - 1] += links[day] / self.pivots[day - 1] * step[day];
        }
        step
    }
}
