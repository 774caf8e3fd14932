//! Keeps of a skill or a command the fields that the prediction reads, and a stub of its text.

use serde_json::Value as Json;

use super::json;
use super::stub::{self, READS_ONLY};
use crate::engine::discovery::instructions::waits_for_paths;
use crate::engine::discovery::skills::commands_in;
use crate::engine::frontmatter::Document;
use crate::engine::node::{Entry, Node, Value, find, last_of_each};
use crate::engine::permissions::command::is_read_only;
use crate::order::Gather;
use crate::secrets::in_any_encoding;

pub(super) fn reduce(bytes: &[u8]) -> Vec<u8> {
    in_any_encoding(bytes, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let document = Document::read(&text);
        let mut out = String::from(if text.starts_with('\u{feff}') { "\u{feff}" } else { "" });
        let kept = |entry: &Entry| Some([&*entry.key, ": ", &kept(entry, &document)?, "\n"].concat());
        let fields: String = last_of_each(&document.entries).into_iter().filter_map(kept).collect();
        if !fields.is_empty() {
            out.extend(["---\n", &fields, "---\n"]);
        }
        let body = text[document.body].trim_start_matches('\u{feff}');
        if !body.is_empty() {
            out += &stub::prose(body, "\n");
            let allowed_tools =
                find(&document.entries, "allowed-tools").map(|it| it.value.stringified()).unwrap_or_default();
            out.extend(commands_in(body).map(|command| format!("!`{}`\n", stand_in_for(command, &allowed_tools))));
        }
        out.into()
    })
}

/// A command may be private, and rules go by its start. So it keeps that much: its first plain words, such as
/// `npm run build`, and those that the skill's own `allowed-tools` shows anyway. One that cannot be told by its start
/// becomes any command that the rules allow.
fn stand_in_for(command: &str, allowed_tools: &str) -> String {
    const PLAIN_WORDS: usize = 3;
    if is_read_only(command) && !command.contains('$') {
        return READS_ONLY.into();
    }
    let is_kept = |(position, word): &(usize, &str)| {
        let is_plain = *position < PLAIN_WORDS && word.bytes().all(|byte| byte.is_ascii_lowercase());
        is_plain || allowed_tools.split([' ', '(', ')', ':']).any(|shown| shown == *word)
    };
    let start: Vec<&str> = command.split(' ').enumerate().take_while(is_kept).map(|(_, word)| word).collect();
    let start = start.join(" ");
    match start == command {
        true => start,
        false if start.is_empty() || is_read_only(&start) || command.contains(['$', ';', '&', '|', '>', '\n']) => {
            "$ARGUMENTS".into()
        }
        false => start + " x",
    }
}

/// What stands for a field's value, if the prediction reads that or whether there is one.
fn kept(Entry { key, value, .. }: &Entry, document: &Document) -> Option<String> {
    match &**key {
        _ if value.is_null() => None,
        "name" | "disable-model-invocation" | "context" | "agent" => Some(written(value)),
        "description" | "when_to_use" => (!value.stringified().is_empty()).then(|| stub::TEXT.into()),
        "paths" => waits_for_paths(&document.entries).then(|| stub::TEXT.into()),
        "allowed-tools" | "disallowed-tools" => Some(to_json(value).to_string()),
        "hooks" => Some(json::shape(&to_json(value)).to_string()),
        _ => None,
    }
}

/// A name as it is, and anything else as JSON, which is YAML too.
fn written(value: &Node) -> String {
    let is_name = |text: &&str| {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let is_keyword = ["null", "true", "false"].iter().any(|keyword| text.eq_ignore_ascii_case(keyword));
        is_plain && text.starts_with(char::is_alphabetic) && !is_keyword
    };
    value.as_str().filter(is_name).map_or_else(|| to_json(value).to_string(), String::from)
}

fn to_json(node: &Node) -> Json {
    match &node.value {
        Value::Null => Json::Null,
        Value::Bool(value) => (*value).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => (**text).into(),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Map(entries) => {
            Json::Object(entries.iter().map(|entry| (entry.key.to_string(), to_json(&entry.value))).gather())
        }
    }
}
