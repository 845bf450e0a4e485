//! The files named on the command line. `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use clap::Args;

use crate::formats::{FormatError, Text};
use crate::service::Error;

const LARGEST_MB: u64 = 64;

/// The option of every command that reads a text file.
#[derive(Args)]
pub(super) struct Encoding {
    /// Such as windows-1251 or gbk, in place of the one that is declared or guessed
    #[arg(long = "encoding", value_name = "ENCODING")]
    pub label: Option<String>,
}

pub(super) fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    })
}

/// Reads a whole file, and names it in any error of `parse`.
pub(super) fn read_bytes<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> anyhow::Result<T> {
    let read = || {
        let mut bytes = Vec::new();
        let size = open(path)?
            .take((LARGEST_MB << 20) + 1)
            .read_to_end(&mut bytes)?;
        ensure!(
            size as u64 <= LARGEST_MB << 20,
            "it is larger than {LARGEST_MB} MB"
        );
        Ok(parse(&bytes)?)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// Reads a whole file as text, and names it in any error of `parse`.
pub(super) fn read_text<T>(
    path: &Path,
    encoding: &Encoding,
    parse: impl FnOnce(&str) -> Result<T, FormatError>,
) -> anyhow::Result<T> {
    read_bytes(path, |bytes| {
        let text = Text::read(bytes, encoding.label.as_deref())?;
        Ok(parse(&text.content)?)
    })
}
