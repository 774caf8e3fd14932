//! Writes a crate's pack into a site. The page's build runs it.

use std::path::PathBuf;

fn main() {
    let folders: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [package, site] = &folders[..] else { panic!("usage: whichagent-words-compiler CRATE_FOLDER SITE_FOLDER") };
    whichagent_words_compiler::write_pack(package, site);
}
