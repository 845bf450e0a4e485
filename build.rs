//! Migrations are embedded by a macro, which cannot tell Cargo to watch for new ones.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
