//! Compiles `words/LANGUAGE/*.ftl` into the pages' `js/messages.js`.

mod catalog;
mod message;

use catalog::Catalog;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() {
    // Otherwise a new file among the pages would not be embedded.
    println!("cargo::rerun-if-changed=pages");
    println!("cargo::rerun-if-changed=words");
    if let Err(error) = write_messages() {
        println!("cargo::error={error}");
    }
}

fn write_messages() -> Result<(), Box<dyn Error>> {
    let english = read_catalog("en")?;
    let turkish = read_catalog("tr")?;
    english.agrees_with(&turkish)?;
    let folder = Path::new(&env::var("OUT_DIR")?).join("pages/js");
    fs::create_dir_all(&folder)?;
    let module = english.javascript() + &turkish.javascript();
    Ok(fs::write(folder.join("messages.js"), module)?)
}

fn read_catalog(language: &'static str) -> Result<Catalog, Box<dyn Error>> {
    let mut catalog = Catalog::new(language);
    for entry in fs::read_dir(Path::new("words").join(language))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            catalog.add(&fs::read_to_string(path)?)?;
        }
    }
    Ok(catalog)
}
