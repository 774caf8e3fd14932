//! Compiles the Fluent files in a crate's `locales/en` into templates, and into one Rust item for each message.
//!
//! So the compiler checks every id and argument, an entry that nothing uses is dead code, and the page carries neither
//! the ids nor a parser. The crate's passages go into a pack, which a wasm leaves out.

#[path = "../../words/src/marks.rs"]
mod marks;
mod template;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser;
use template::Template;
use walkdir::WalkDir;

const FOLDER: &str = "locales/en";

/// An entry whose id ends so is a passage.
const PASSAGE: &str = "_explanation";

/// Each term's pattern, by its id.
type Terms<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Writes the `catalogue.rs` that `whichagent_words::catalogue!` includes. Call it from a build script.
///
/// # Panics
/// Names the file and the message at fault.
pub fn compile() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let code = Compiled::read(Path::new(FOLDER)).code(is_wasm);
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("catalogue.rs"), code).unwrap();
}

/// Writes the pack of the crate in the folder `package`, at the path below `site` that its wasm asks for.
///
/// # Panics
/// As [`compile`] does.
pub fn write_pack(package: &Path, site: &Path) {
    let compiled = Compiled::read(&package.join(FOLDER));
    let file = site.join(compiled.pack_file());
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, joined(&compiled.passages)).unwrap();
}

#[derive(Debug, Default)]
struct Compiled {
    /// The Rust item of each entry.
    items: String,
    templates: Vec<String>,
    passages: Vec<String>,
}

impl Compiled {
    fn read(folder: &Path) -> Self {
        let paths = WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
        let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        let files: Vec<_> = paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect();
        Self::of(&files).unwrap_or_else(|fault| panic!("{fault}"))
    }

    /// Each file has its name and its text.
    fn of(files: &[(String, String)]) -> Result<Self, String> {
        let (mut terms, mut messages) = (Terms::new(), Vec::new());
        for (file, text) in files {
            let resource = parser::parse(text.as_str()).map_err(|(_, errors)| {
                format!("{file}:{}: {}", text[..errors[0].pos.start].matches('\n').count() + 1, errors[0])
            })?;
            for entry in resource.body {
                match entry {
                    Entry::Term(term) => drop(terms.insert(term.id.name, term.value)),
                    Entry::Message(message) => messages.push((file, message)),
                    _ => {}
                }
            }
        }
        let mut compiled = Self::default();
        for (file, message) in &messages {
            let id = message.id.name;
            let added = Template::of(message, &terms).and_then(|template| compiled.add(id, template));
            added.map_err(|fault| format!("{file}: `{id}` {fault}"))?;
        }
        Ok(compiled)
    }

    fn add(&mut self, id: &str, Template { text, arguments, .. }: Template) -> Result<(), String> {
        if !id.ends_with(PASSAGE) {
            write_item(&mut self.items, id, self.templates.len(), &arguments).map_err(|error| error.to_string())?;
            self.templates.push(text);
        } else if arguments.is_empty() {
            let (kind, index) = ("whichagent_words::Passage", self.passages.len());
            self.items += &format!("pub(crate) const {id}: {kind} = {kind}::new(&PACK, {index});\n");
            self.passages.push(text);
        } else {
            return Err(format!("ends in `{PASSAGE}`, and so may have no argument"));
        }
        Ok(())
    }

    fn code(&self, is_wasm: bool) -> String {
        let english = joined(&self.templates);
        let mut code = format!("{}static CATALOGUE: Catalogue = Catalogue::new({english:?});\n", self.items);
        if !self.passages.is_empty() {
            let (kind, file, count) = ("whichagent_words::Pack", self.pack_file(), self.passages.len());
            let built_in = (!is_wasm).then(|| joined(&self.passages));
            code += &format!("pub(crate) static PACK: {kind} = {kind}::new({file:?}, {count}, {built_in:?});\n");
        }
        code
    }

    fn pack_file(&self) -> String {
        let mut hasher = DefaultHasher::new();
        hasher.write(joined(&self.passages).as_bytes());
        format!("words/en-{:016x}.txt", hasher.finish())
    }
}

fn joined(templates: &[String]) -> String {
    templates.join(&marks::NEXT_MESSAGE.to_string())
}

/// A constant for a message without arguments, and else a struct with a field for each.
fn write_item(code: &mut String, id: &str, index: usize, arguments: &[&str]) -> std::fmt::Result {
    let phrase = format!("Phrase::new(&CATALOGUE, {index})");
    if arguments.is_empty() {
        return writeln!(code, "pub(crate) const {id}: Phrase = {phrase};");
    }
    let fields: Vec<String> = arguments.iter().map(|name| format!("pub(crate) {name}: &'a dyn Words")).collect();
    let values: Vec<String> = arguments.iter().map(|name| format!("self.{name}")).collect();
    writeln!(code, "pub(crate) struct {id}<'a> {{ {} }}", fields.join(", "))?;
    let body = format!("{phrase}.with(&[{}])", values.join(", "));
    writeln!(code, "impl {id}<'_> {{ #[inline(always)] pub(crate) fn message(self) -> Message {{ {body} }} }}")
}

#[cfg(test)]
mod tests {
    use super::Compiled;

    fn fault(text: &str) -> String {
        Compiled::of(&[("a.ftl".into(), text.into())]).unwrap_err()
    }

    #[test]
    fn a_wasm_leaves_out_the_passages_and_knows_their_file() {
        let compiled = |text: &str| Compiled::of(&[("a.ftl".into(), format!("a = Short\na_explanation = {text}"))]);
        let (first, second) = (compiled("Long").unwrap(), compiled("Longer").unwrap());
        let holds = |is_wasm| ["Short", "Long", &first.pack_file()].map(|it| first.code(is_wasm).contains(it));
        assert_eq!([holds(false), holds(true)], [[true, true, true], [true, false, true]]);
        assert_ne!(first.pack_file(), second.pack_file());
    }

    #[test]
    fn a_faulty_message_is_named() {
        assert!(fault("a = fine\nb = { $open").starts_with("a.ftl:2: "));
        assert_eq!(fault("a = `open"), "a.ftl: `a` has a backtick that is not closed");
        assert_eq!(fault("a = { -scope }"), "a.ftl: `a` names `-scope`, and there is no such term");
        assert!(fault("a = { NUMBER($count) }").contains("`CAPITAL($argument)`"));
        assert!(fault("a = b\n  .title = c").contains("attribute"));
        assert!(fault("a_explanation = { $b }").contains("may have no argument"));
    }
}
