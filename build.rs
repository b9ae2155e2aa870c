//! Tells Cargo what the page's build needs beyond its source.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use toml::de::DeTable;

/// The comment in the English catalog that ends the first download's share of it.
const END_OF_START: &str = "# What is above is in the first download.";

fn main() -> Result<(), Box<dyn Error>> {
    // The English catalog is compiled in by a macro, whose files Cargo does not watch.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rustc-env=LANGUAGES={}", languages()?.join(","));
    cut_english()?;
    // `scripts/split-page` follows these to tell which code can load later.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
    Ok(())
}

/// Writes the start of the English catalog, and the macro call that compiles it in.
fn cut_english() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = fs::read_to_string("locales/en/page.en.toml")?;
    let (start, _) =
        english.split_once(END_OF_START).ok_or(format!("the English lacks {END_OF_START:?}"))?;
    fs::write(out.join("en.toml"), start)?;
    Ok(fs::write(out.join("start.rs"), format!("rust_i18n::i18n!({out:?});"))?)
}

/// Each folder in `locales` as `TAG=NAME`, so that adding a language takes no Rust.
fn languages() -> Result<Vec<String>, Box<dyn Error>> {
    let mut languages = Vec::new();
    for folder in fs::read_dir("locales")? {
        let tag = folder?.file_name().to_string_lossy().into_owned();
        let path = format!("locales/{tag}/page.{tag}.toml");
        // Systems leave files of their own in folders.
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let catalog = DeTable::parse(&text).map_err(|error| format!("{path}: {error}"))?;
        let name = catalog.get_ref().get("language").and_then(|table| table.get_ref().get("name"));
        let name = name.and_then(|name| name.get_ref().as_str());
        languages.push(format!("{tag}={}", name.ok_or(format!("{path} has no language.name"))?));
    }
    languages.sort();
    Ok(languages)
}
