//! Lists the folders in `locales/` for the `languages` feature, so that a new language needs no code.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    if env::var_os("CARGO_FEATURE_LANGUAGES").is_none() {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=locales");
    let mut rows = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if folder.path().is_dir() {
            rows.push(format!("({:?}, {:?})", folder.file_name(), catalog(&folder.path())?));
        }
    }
    rows.sort();
    let table = Path::new(&env::var("OUT_DIR")?).join("catalogs.rs");
    Ok(fs::write(table, format!("&[{}]", rows.join(",")))?)
}

fn catalog(folder: &Path) -> std::io::Result<String> {
    let mut files = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            files.push(fs::read_to_string(path)?);
        }
    }
    // The order of a folder differs between machines, and the build should not.
    files.sort();
    Ok(files.join("\n"))
}
