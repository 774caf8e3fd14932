//! One crate's English catalogue.

use std::path::{Path, PathBuf};

use crate::fluent::{self, File};
use crate::template::Template;
use crate::{Result, files_in, hash, marks, read};

/// An entry whose id ends so is a passage.
const PASSAGE: &str = "_explanation";

#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    pub(crate) phrases: Vec<Message>,
    pub(crate) passages: Vec<Message>,
}

#[derive(Debug)]
pub(crate) struct Message {
    pub(crate) id: String,
    /// From the catalogue's folder.
    pub(crate) file: PathBuf,
    /// Its lines, after those of its comment.
    pub(crate) source: String,
    pub(crate) template: Template,
}

impl Catalogue {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let file = |path: PathBuf| read(&folder.join(&path)).map(|text| (path, text));
        let files = files_in(folder, "ftl").into_iter().map(file).collect::<Result<Vec<File>>>()?;
        Self::of(&files).map_err(|fault| format!("{}/{fault}", folder.display()))
    }

    fn of(files: &[File]) -> Result<Self> {
        let parsed = fluent::parse(files);
        if let Some(fault) = parsed.faults.first() {
            return Err(fault.clone());
        }
        let mut catalogue = Self::default();
        for written in &parsed.messages {
            let id = written.message.id.name;
            let named = |fault: String| format!("{}: `{id}` {fault}", written.file.display());
            let template = Template::of(&written.message, &parsed.terms, &[]).map_err(named)?;
            let list = match (id.ends_with(PASSAGE), template.arguments.is_empty()) {
                (false, _) => &mut catalogue.phrases,
                (true, true) => &mut catalogue.passages,
                (true, false) => return Err(named(format!("ends in `{PASSAGE}`, and so may have no argument"))),
            };
            let source = [written.comment, written.source].concat();
            list.push(Message { id: id.into(), file: written.file.into(), source, template });
        }
        Ok(catalogue)
    }

    pub(crate) fn code(&self, is_wasm: bool) -> String {
        let mut code: String = self.phrases.iter().enumerate().map(|(index, it)| item(it, index)).collect();
        let (own_key, english) = (key(&self.phrases), joined(&self.phrases));
        code += &format!("static CATALOGUE: Catalogue = Catalogue::new({own_key:?}, {english:?});\n");
        for (index, Message { id, .. }) in self.passages.iter().enumerate() {
            let kind = "whichagent_words::Passage";
            code += &format!("pub(crate) const {id}: {kind} = {kind}::new(&PACK, {index});\n");
        }
        if !self.passages.is_empty() {
            let (kind, file, count) = ("whichagent_words::Pack", self.pack_file(), self.passages.len());
            let (key, built_in) = (key(&self.passages), (!is_wasm).then(|| joined(&self.passages)));
            code +=
                &format!("pub(crate) static PACK: {kind} = {kind}::new({file:?}, {key:?}, {count}, {built_in:?});\n");
        }
        code
    }

    /// The path, in a site, of the English passages.
    pub(crate) fn pack_file(&self) -> String {
        format!("words/en-{}.txt", hash([&*joined(&self.passages)]))
    }
}

/// A hash of all that a pack of translations relies on: each message's position, and those of its arguments.
pub(crate) fn key(messages: &[Message]) -> String {
    let signatures: Vec<String> =
        messages.iter().map(|it| format!("{}({})", it.id, it.template.arguments.join(","))).collect();
    hash(signatures.iter().map(String::as_str))
}

pub(crate) fn joined(messages: &[Message]) -> String {
    messages.iter().map(|it| &*it.template.text).collect::<Vec<_>>().join(&marks::NEXT_MESSAGE.to_string())
}

/// A constant for a message without arguments, and else a struct with a field for each.
fn item(Message { id, template: Template { arguments, .. }, .. }: &Message, index: usize) -> String {
    let phrase = format!("Phrase::new(&CATALOGUE, {index})");
    if arguments.is_empty() {
        return format!("pub(crate) const {id}: Phrase = {phrase};\n");
    }
    let fields: Vec<String> = arguments.iter().map(|name| format!("pub(crate) {name}: &'a dyn Words")).collect();
    let values: Vec<String> = arguments.iter().map(|name| format!("self.{name}")).collect();
    let (fields, body) = (fields.join(", "), format!("{phrase}.with(&[{}])", values.join(", ")));
    format!(
        "pub(crate) struct {id}<'a> {{ {fields} }}\n\
        impl {id}<'_> {{ #[inline(always)] pub(crate) fn message(self) -> Message {{ {body} }} }}\n"
    )
}

#[cfg(test)]
mod tests {
    use super::Catalogue;

    fn fault(text: &str) -> String {
        Catalogue::of(&[("a.ftl".into(), text.into())]).unwrap_err()
    }

    #[test]
    fn a_wasm_leaves_out_the_passages_and_knows_their_file() {
        let compiled = |text: &str| Catalogue::of(&[("a.ftl".into(), format!("a = Short\na_explanation = {text}"))]);
        let (first, second) = (compiled("Long").unwrap(), compiled("Longer").unwrap());
        let holds = |is_wasm| ["Short", "Long", &first.pack_file()].map(|it| first.code(is_wasm).contains(it));
        assert_eq!([holds(false), holds(true)], [[true, true, true], [true, false, true]]);
        assert_ne!(first.pack_file(), second.pack_file());
    }

    #[test]
    fn the_key_follows_ids_and_arguments_but_not_words() {
        let key = |text: &str| super::key(&Catalogue::of(&[("a.ftl".into(), text.into())]).unwrap().phrases);
        let first = key("a = { $x } { $y }\nb = B");
        assert_eq!(key("a = { $x } and { $y }\nb = Bee"), first);
        for other in ["a = { $y } { $x }\nb = B", "b = B\na = { $x } { $y }", "a = { $x } { $y }\nc = B"] {
            assert_ne!(key(other), first, "{other}");
        }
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
