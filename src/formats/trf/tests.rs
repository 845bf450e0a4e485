use proptest::prelude::*;

use super::*;
use crate::formats::testing::{damaged, seeded};

const CHURN: &str = include_str!("../../../tests/data/swiss/p203-churn-p10-r4.trf");

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_can_be_read_is_written_so_that_it_reads_back(file in damaged(CHURN.into())) {
        let Ok(trf) = crate::formats::Text::read(&file, None).and_then(|text| read(&text.content)) else { return Ok(()) };
        let report = Report {
            about: trf.about().clone(),
            history: trf.history.clone(),
            conditions: trf.conditions().unwrap_or_default(),
            people: trf.people.iter().map(|(_, person)| person.clone()).collect(),
            ranks: vec![None; trf.people.len()],
            withdrawn: Vec::new(),
            byes: trf.announced.clone(),
            kept_apart: Vec::new(),
        };
        let turns = |history: History| history.entrants.into_iter().map(|entrant| entrant.turns).collect::<Vec<_>>();
        prop_assert_eq!(turns(read(&report.write()).unwrap().history), turns(trf.history));
    }
}
