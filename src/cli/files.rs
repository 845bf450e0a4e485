//! The files named on the command line. `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use clap::Args;

use crate::formats::dates::DateOrder;
use crate::formats::{FormatError, Notice, Text};
use crate::model::Error;
use crate::render::Language;

const LARGEST_MB: u64 = 64;
const STANDARD_INPUT: &str = "-";

/// The option of every command that reads a text file.
#[derive(Args)]
pub(super) struct Encoding {
    /// Such as windows-1251 or gbk, in place of the one that is declared or guessed
    #[arg(long = "encoding", value_name = "ENCODING")]
    pub label: Option<String>,
}

/// The options of every command that reads a table.
#[derive(Args)]
pub(super) struct TableOptions {
    #[command(flatten)]
    pub encoding: Encoding,
    /// day_first or month_first
    #[arg(long, value_name = "ORDER")]
    pub date_order: Option<DateOrder>,
    /// In a workbook with several lists
    #[arg(long)]
    pub sheet: Option<String>,
}

/// What messages call the file.
pub(super) fn name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == Path::new(STANDARD_INPUT) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path)?))
}

/// Reads a whole file, and names it in any error of `parse`.
pub(super) fn read_bytes<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> anyhow::Result<T> {
    let context = || format!("cannot read {}", name(path));
    let bytes = whole_file(path).with_context(context)?;
    parse(&bytes).with_context(context)
}

fn whole_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let limit = LARGEST_MB << 20;
    let mut bytes = Vec::new();
    open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "it is larger than {LARGEST_MB} MB"
    );
    Ok(bytes)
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

/// A notice about a file, as a line for standard error.
pub(super) fn warning(path: &Path, notice: &Notice) -> String {
    let sentence = Language::English.say(&notice.into());
    format!("tengen: warning: {}: {sentence}", name(path))
}
