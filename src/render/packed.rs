//! Texts that `build.rs` has compressed into the program.

use flate2::read::GzDecoder;

/// The text that was packed under this name.
macro_rules! unpacked {
    ($name:literal) => {
        $crate::render::packed::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".gz")))
    };
}

pub(crate) use unpacked;

#[allow(clippy::expect_used, reason = "the build has packed it")]
pub(crate) fn unpack(packed: &[u8]) -> String {
    std::io::read_to_string(GzDecoder::new(packed)).expect("the program's own text unpacks")
}
