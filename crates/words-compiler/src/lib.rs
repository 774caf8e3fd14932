//! Compiles the Fluent files in a crate's `locales/en` into templates, and into one Rust item for each message.
//!
//! So the compiler checks every id and argument, an entry that nothing uses is dead code, and the page carries neither
//! the ids nor a parser.

#[path = "../../words/src/marks.rs"]
mod marks;
mod template;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser;
use template::Template;
use walkdir::WalkDir;

const FOLDER: &str = "locales/en";

/// Each term's pattern, by its id.
type Terms<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Writes the `catalogue.rs` that `whichagent_words::catalogue!` includes. Call it from a build script.
///
/// # Panics
/// Names the file and the message at fault.
pub fn compile() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let paths = WalkDir::new(FOLDER).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    let files: Vec<_> = paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect();
    let code = code_of(&files).unwrap_or_else(|fault| panic!("{fault}"));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("catalogue.rs"), code).unwrap();
}

/// Each file has its name and its text.
fn code_of(files: &[(String, String)]) -> Result<String, String> {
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
    let (mut code, mut templates) = (String::new(), Vec::new());
    for (index, (file, message)) in messages.iter().enumerate() {
        let id = message.id.name;
        let template = Template::of(message, &terms).map_err(|fault| format!("{file}: `{id}` {fault}"))?;
        write_item(&mut code, id, index, &template.arguments).map_err(|error| error.to_string())?;
        templates.push(template.text);
    }
    let english = templates.join(&marks::NEXT_MESSAGE.to_string());
    Ok(code + &format!("static CATALOGUE: Catalogue = Catalogue::new({english:?});\n"))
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
    fn fault(text: &str) -> String {
        super::code_of(&[("a.ftl".into(), text.into())]).unwrap_err()
    }

    #[test]
    fn a_faulty_message_is_named() {
        assert!(fault("a = fine\nb = { $open").starts_with("a.ftl:2: "));
        assert_eq!(fault("a = `open"), "a.ftl: `a` has a backtick that is not closed");
        assert_eq!(fault("a = { -scope }"), "a.ftl: `a` names `-scope`, and there is no such term");
        assert!(fault("a = { NUMBER($count) }").contains("`CAPITAL($argument)`"));
        assert!(fault("a = b\n  .title = c").contains("attribute"));
    }
}
