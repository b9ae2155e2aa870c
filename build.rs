//! Tells Cargo what the page's build needs beyond its source.

use std::env;

fn main() {
    // The catalog is compiled in by a macro, whose files Cargo does not watch.
    println!("cargo::rerun-if-changed=locales");
    // `scripts/split-page` follows these to tell which code can load later.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
