//! What the property tests of the formats share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(super) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A file with some bytes replaced, and perhaps cut short.
pub(super) fn damaged(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(b"\0\n\"()[];,<>&:09 \xff".to_vec())
    ];
    (
        prop::collection::vec((0..file.len(), byte), 0..8),
        0..3 * file.len(),
    )
        .prop_map(move |(changes, length)| {
            let mut file = file.clone();
            changes
                .into_iter()
                .for_each(|(place, byte)| file[place] = byte);
            file.truncate(length);
            file
        })
}
