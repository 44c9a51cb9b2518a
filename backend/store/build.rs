//! The migrations are embedded, so a change to one must rebuild this crate.
//!
//! `migrations` here is a link to the repository's folder of that name. `cargo package` follows it.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
