//! Compresses the largest texts that the program holds, for `render::packed` to read.

use std::io::Write;
use std::path::Path;
use std::{env, fs, io};

use flate2::Compression;
use flate2::write::GzEncoder;

const SPEC: &str = "openapi/openapi.json";
const LOCALES: &str = "templates/locales";

fn main() -> io::Result<()> {
    // Migrations are embedded by a macro, which cannot tell Cargo to watch for new ones.
    for watched in ["migrations", SPEC, LOCALES] {
        println!("cargo::rerun-if-changed={watched}");
    }

    pack("openapi", &fs::read_to_string(SPEC)?)?;
    for language in fs::read_dir(LOCALES)? {
        let language = language?;
        if language.file_type()?.is_dir() {
            let tag = language.file_name();
            pack(&tag.to_string_lossy(), &messages_in(&language.path())?)?;
        }
    }
    Ok(())
}

/// A language's Fluent files as one, in the order of their names.
fn messages_in(folder: &Path) -> io::Result<String> {
    let mut paths = Vec::new();
    for file in fs::read_dir(folder)? {
        paths.push(file?.path());
    }
    paths.retain(|path| is_fluent_file(path));
    paths.sort();

    let texts: io::Result<Vec<String>> = paths.iter().map(fs::read_to_string).collect();
    Ok(texts?.join("\n"))
}

/// Editors leave hidden files with the same ending.
fn is_fluent_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".ftl") && !name.starts_with('.')
}

fn pack(name: &str, text: &str) -> io::Result<()> {
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    let file = fs::File::create(Path::new(&folder).join(format!("{name}.gz")))?;
    let mut packer = GzEncoder::new(file, Compression::default());
    packer.write_all(text.as_bytes())?;
    packer.finish().map(drop)
}
