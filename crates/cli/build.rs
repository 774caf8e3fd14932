use std::path::Path;
use std::{env, fs};

fn main() {
    whichagent_words_compiler::compile();
    whichagent_words_compiler::compile_packs();
    carry_page();
}

/// Keeps the file that `WHICHAGENT_PAGE` names, for `whichagent open`. A build without one keeps an empty file.
fn carry_page() {
    println!("cargo::rerun-if-env-changed=WHICHAGENT_PAGE");
    let page = env::var("WHICHAGENT_PAGE").ok().filter(|path| !path.is_empty()).map(|path| {
        println!("cargo::rerun-if-changed={path}");
        fs::read(&path).unwrap_or_else(|error| panic!("WHICHAGENT_PAGE must be a file's full path: {path}: {error}"))
    });
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("page.html"), page.unwrap_or_default()).unwrap();
}
