//! Reading and writing TRF.

use proptest::prelude::*;

use super::*;
use crate::formats::Text;
use crate::formats::testing::{damaged, seeded};
use crate::tournament::Turn;

/// A Swiss with late entries, withdrawals and byes.
const SWISS: &str = include_str!("../../../tests/data/swiss/p203-churn-p10-r4.trf");

fn turns(trf: &Trf) -> Vec<&Vec<Turn>> {
    trf.history
        .entrants
        .iter()
        .map(|entrant| &entrant.turns)
        .collect()
}

fn written_and_read_back(trf: &Trf) -> Trf {
    let report = Report {
        about: trf.about().clone(),
        history: trf.history.clone(),
        conditions: trf.conditions().unwrap_or_default(),
        people: trf
            .people
            .iter()
            .map(|(_, person)| person.clone())
            .collect(),
        ranks: vec![None; trf.people.len()],
        withdrawn: Vec::new(),
        byes: trf.announced.clone(),
        unrated: trf.unrated.clone(),
        kept_apart: Vec::new(),
    };
    read(&report.write()).unwrap()
}

#[test]
fn a_swiss_is_written_so_that_it_reads_back() {
    let trf = read(SWISS).unwrap();
    assert_eq!(turns(&written_and_read_back(&trf)), turns(&trf));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_refused_or_written_so_that_it_reads_back(file in damaged(SWISS.into())) {
        if let Ok(text) = Text::read(&file, None)
            && let Ok(mut trf) = read(&text.content)
        {
            trf.read_dates(None, 2026);
            let read_back = written_and_read_back(&trf);
            prop_assert_eq!(turns(&read_back), turns(&trf));
        }
    }
}
