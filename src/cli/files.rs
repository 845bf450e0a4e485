use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::formats;

const LARGEST_MB: u64 = 64;

/// Reads a text file, or standard input for `-`, and names it in any error of `parse`.
pub(super) fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, formats::FormatError>) -> anyhow::Result<T> {
    let is_stdin = path == Path::new("-");
    let read = || {
        let source: Box<dyn Read> = if is_stdin { Box::new(std::io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        let size = source.take((LARGEST_MB << 20) + 1).read_to_end(&mut bytes)?;
        ensure!(size as u64 <= LARGEST_MB << 20, "it is larger than {LARGEST_MB} MB");
        Ok(parse(&formats::decode(&bytes)?)?)
    };
    read().with_context(|| {
        format!("cannot read {}", if is_stdin { "standard input".into() } else { path.display().to_string() })
    })
}
