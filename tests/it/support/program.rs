//! The built program, run as a command or as a server.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use super::Database;

/// The program, without any setting from the environment of the tests.
pub(crate) fn tengen() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen"));
    for (name, _) in std::env::vars() {
        if name.starts_with("TENGEN_") {
            command.env_remove(name);
        }
    }
    command
}

/// What a run printed: on standard output if it succeeded, on standard error if it failed.
pub(crate) fn run_tengen(arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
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

    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1 | 2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("it crashed: {}", String::from_utf8_lossy(&output.stderr)),
    }
}

/// A running `tengen serve`, which is killed when dropped.
pub(crate) struct Server {
    pub process: Child,
    /// Such as `http://127.0.0.1:4711`.
    pub address: String,
    /// What it printed as it started.
    pub banner: String,
}

impl Server {
    pub(crate) fn start(database: &Database, admin_password: &str) -> Self {
        Self::with_flags(&["--database", &database.location], admin_password)
    }

    pub(crate) fn with_flags(flags: &[&str], admin_password: &str) -> Self {
        Self::launch(tengen(), flags, admin_password)
    }

    /// Serves on a free port, and returns once the server listens.
    pub(crate) fn launch(mut command: Command, flags: &[&str], admin_password: &str) -> Self {
        let mut process = command
            .args(["serve", "--bind", "127.0.0.1:0"])
            .args(flags)
            .env("TENGEN_ADMIN_PASSWORD", admin_password)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();

        // The banner's last line says how to stop the server.
        let mut banner = String::new();
        let mut output = BufReader::new(process.stdout.as_mut().unwrap());
        while !banner.contains("Ctrl-C") {
            let bytes_read = output.read_line(&mut banner).unwrap();
            assert_ne!(bytes_read, 0, "the service stopped after: {banner}");
        }

        let address = banner
            .split_whitespace()
            .find(|word| word.starts_with("http://"))
            .unwrap()
            .to_owned();
        Self {
            process,
            address,
            banner,
        }
    }
}

#[cfg(target_os = "linux")]
impl Server {
    /// The most memory that it has held so far.
    pub(crate) fn peak_megabytes(&self) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()));
        let kilobytes = super::text_between(&status.unwrap(), "VmHWM:", "kB");
        kilobytes.trim().parse::<usize>().unwrap() / 1024
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
