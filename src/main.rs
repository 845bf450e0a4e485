//! The `tengen` program.

fn main() -> std::process::ExitCode {
    tengen::run()
}
