//! How sure a share of points is.

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_964;

/// Wilson's interval for a mean score. It takes each game for won or lost, so with draws it errs on the wide side.
pub(crate) fn confidence_interval(points: f64, games: f64) -> (f64, f64) {
    let (centre, total) = (points + Z * Z / 2.0, games + Z * Z);
    let spread = Z * (points * (games - points) / games + Z * Z / 4.0).sqrt();
    (
        ((centre - spread) / total).max(0.0),
        ((centre + spread) / total).min(1.0),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn sixty_wins_in_a_hundred_are_just_more_than_half() {
        let (low, high) = super::confidence_interval(60.0, 100.0);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.5020 0.6906");
    }
}
