//! What the property tests of the formats share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Makes every run try the same cases.
pub(super) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A file with some bytes replaced, and in a third of the cases cut short.
pub(super) fn damaged(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let meaningful_bytes = b"\0\n\"()[];,<>&:09 \xff".to_vec();
    let byte = prop_oneof![any::<u8>(), prop::sample::select(meaningful_bytes)];
    let replacements = prop::collection::vec((0..file.len(), byte), 0..8);
    let length = 0..3 * file.len();

    (replacements, length).prop_map(move |(replacements, length)| {
        let mut file = file.clone();
        for (offset, byte) in replacements {
            file[offset] = byte;
        }
        file.truncate(length);
        file
    })
}
