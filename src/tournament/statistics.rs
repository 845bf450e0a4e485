//! How far a share of points can be trusted, given the number of games behind it.

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_964;

/// The low and high ends of Wilson's interval for a mean score. It takes each game for won or lost,
/// so with draws it errs on the wide side.
pub(crate) fn confidence_interval(points: f64, games: f64) -> (f64, f64) {
    let centre = points + Z * Z / 2.0;
    let spread = Z * (points * (games - points) / games + Z * Z / 4.0).sqrt();
    let total = games + Z * Z;

    let low = (centre - spread) / total;
    let high = (centre + spread) / total;
    (low.max(0.0), high.min(1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn sixty_wins_in_a_hundred_are_just_more_than_half() {
        let (low, high) = super::confidence_interval(60.0, 100.0);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.5020 0.6906");
    }
}
