//! What the build has compressed into the program.

use std::io::Read;

use flate2::read::GzDecoder;

/// The bytes that `build.rs` has packed under this name.
macro_rules! unpacked {
    ($name:literal) => {
        $crate::render::packed::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".gz")))
    };
}

pub(crate) use unpacked;

#[allow(clippy::expect_used, reason = "the build has packed it")]
pub(crate) fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    GzDecoder::new(packed)
        .read_to_end(&mut plain)
        .expect("the program's own data unpacks");
    plain
}
