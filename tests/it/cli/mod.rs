mod adjudicate;
mod backups;
mod serve;
mod trf;

use std::io::Write;
use std::process::Stdio;

use crate::support::tengen;

/// What a run printed: on standard output if it succeeded, on standard error if it failed.
pub(crate) fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut process = tengen()
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may refuse its arguments without reading anything.
    process.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = process.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    assert!(
        matches!(output.status.code(), Some(0..=2)),
        "it crashed: {}",
        text(output.stderr)
    );
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}
