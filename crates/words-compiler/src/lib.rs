//! Compiles the Fluent files in a crate's `locales/en` into templates, and into one Rust item for each message.
//!
//! So the compiler checks every id and argument, an entry that nothing uses is dead code, and the page carries neither
//! the ids nor a parser. The crate's passages go into a pack, which a wasm leaves out.
//!
//! Translations are no part of a crate. A [`Translation`] sets one language beside the English, and packs what is current.

mod catalogue;
mod documents;
mod fluent;
#[path = "../../course/src/translation/keys.rs"]
mod lesson_keys;
mod likeness;
#[path = "../../words/src/marks.rs"]
mod marks;
mod packs;
mod project;
mod stamps;
mod template;
mod translation;

use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::Catalogue;
pub use packs::write_site;
pub use project::Project;
pub use translation::{Entry, Standing, Translation};

/// The tags of the languages that are translated into.
pub const LANGUAGES: [&str; 3] = ["de", "ru", "zh"];

/// Its error is for a person to read, and names the file at fault.
pub type Result<T = ()> = std::result::Result<T, String>;

/// Writes the `catalogue.rs` that `whichagent_words::catalogue!` includes. Call it from a build script.
///
/// # Panics
/// Names the file and the message at fault.
pub fn compile() {
    const FOLDER: &str = "locales/en";
    println!("cargo::rerun-if-changed={FOLDER}");
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let catalogue = Catalogue::read(Path::new(FOLDER)).unwrap_or_else(|fault| panic!("{fault}"));
    fs::write(output("catalogue.rs"), catalogue.code(is_wasm)).unwrap();
}

/// Writes each language's pack as `<tag>.txt`, for the command line to include. Call it from its build script.
///
/// # Panics
/// As [`compile`] does. What is wrong with a translation only leaves that one out.
pub fn compile_packs() {
    let project = Project::around(&env::current_dir().unwrap()).unwrap_or_else(|fault| panic!("{fault}"));
    for part in &project.catalogues {
        println!("cargo::rerun-if-changed={}", project.root.join(&part.locales).display());
    }
    for language in LANGUAGES {
        let pack = packs::for_command_line(&project, &Translation::read(&project, language));
        fs::write(output(&format!("{language}.txt")), pack).unwrap();
    }
}

fn output(name: &str) -> PathBuf {
    Path::new(&env::var_os("OUT_DIR").unwrap()).join(name)
}

/// The same on every platform and with every Rust, as it is stored.
fn hash<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = fnv::FnvHasher::default();
    for text in texts {
        hasher.write(text.as_bytes());
        hasher.write(b"\xff");
    }
    format!("{:012x}", (hasher.finish() >> 16) ^ (hasher.finish() & 0xffff))
}

/// A file's text, whichever line ends and byte-order mark it was saved with.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn write(path: &Path, text: &str) -> Result {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
    written.map_err(|error| format!("{}: {error}", path.display()))
}

/// The paths, from `folder` and in order, of the files at any depth that have this extension. It may not exist.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|it| it.into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    paths.filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned())).collect()
}
