//! One agent as a file, as `--agents` JSON, or as its effective configuration.

use serde_json::{Map, Value as Json, json};
use whichagent_words::{Message, Words, sentences};

use super::listed;
use crate::analysis::{Agent, Standing};
use crate::engine::catalogue::fields::{FIELDS, Field, Shape};
use crate::engine::definition::fields::{Effort, Fields, Names};
use crate::engine::definition::flag::is_server;
use crate::engine::definition::{Definition, Form};
use crate::engine::node::{Node, Value, find, last_of_each};
use crate::engine::text::{leading_integer, trim};
use crate::engine::workspace::Call;
use crate::order::Gather;

/// An agent in another form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The file, the JSON or the command.
    pub text: String,
    /// What this form drops or changes. Each is a sentence.
    pub notes: Vec<Message>,
}

/// How an effective configuration is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Indented JSON.
    Json,
    /// YAML.
    Yaml,
}

/// What the agent gets in a plain call. If that is not in effect, a note says why, and so does the text itself, which
/// is read without the note once it is copied.
pub fn as_effective(agent: Agent, notation: Notation) -> Converted {
    let launch = json!(crate::json::Launch::of(&agent.launch(&Call::default())));
    let warning = why_not_in_effect(agent);
    let yaml = || serde_yaml::to_string(&launch).unwrap_or_default();
    let text = match (notation, &warning) {
        (Notation::Json, None) => format!("{launch:#}\n"),
        (Notation::Yaml, None) => yaml(),
        (Notation::Json, Some(warning)) => {
            format!("{launch:#}\n").replacen('{', &format!("{{\n  \"warning\": {},", json!(warning.to_string())), 1)
        }
        (Notation::Yaml, Some(warning)) => format!("warning: {}\n{}", json!(warning.to_string()), yaml()),
    };
    Converted { text, notes: warning.into_iter().collect() }
}

fn why_not_in_effect(agent: Agent) -> Option<Message> {
    let lead = match (agent.analysis.starts(), agent.standing()) {
        (true, Standing::Wins) => return None,
        (true, Standing::RunsSession) => say!(convert_only_as_subagent),
        (true, Standing::Tied) => say!(convert_maybe_not_in_effect),
        _ => say!(convert_not_in_effect),
    };
    Some(sentences([lead, agent.verdict().sentence.words()]))
}

/// The JSON for `--agents`, with this agent alone. `None` for a built-in.
pub fn as_json(agent: Agent) -> Option<Converted> {
    let Converted { text, mut notes } = as_member(agent.definition)?;
    let beside = agent.analysis.agents_in(&agent.definition.file).filter(|other| *other != agent);
    notes.extend(listed(beside.map(Agent::name)).map(|others| say!(convert_agent_alone, others)));
    Some(Converted { text: object(&[&text]), notes })
}

/// The Markdown file. `None` for a built-in.
pub fn as_file(agent: Agent) -> Option<Converted> {
    let definition = agent.definition;
    let prompt = definition.prompt()?;
    if matches!(definition.form, Form::File { .. }) {
        return Some(Converted { text: definition.text().into(), notes: Vec::new() });
    }
    let name = definition.name.replace(':', "-");
    let mut notes = left_behind(definition, |field| field.in_flag);
    notes.extend((name != definition.name).then(|| say!(convert_colon_in_name, name)));
    if agent.description().contains("\\n") {
        notes.push(say!(convert_line_breaks));
    }
    Some(Converted { text: markdown(agent, &name, prompt), notes })
}

/// The fields that Claude Code reads and the prompt, always in the same order and quoting. Two agents in different
/// forms differ here only where their definitions do. `None` for a built-in.
pub fn as_fields(agent: Agent) -> Option<String> {
    Some(markdown(agent, agent.name(), agent.definition.prompt()?))
}

fn markdown(agent: Agent, name: &str, prompt: &str) -> String {
    let head = [("name", json!(name)), ("description", json!(agent.description()))];
    let optional = values(agent.definition, agent.definition.fields());
    let yaml: String = head.into_iter().chain(optional).map(yaml_entry).collect();
    format!("---\n{yaml}---\n\n{}\n", trim(prompt))
}

/// `"name": {…}`, indented as a member of an [`object`].
pub(super) fn as_member(definition: &Definition) -> Option<Converted> {
    let prompt = definition.prompt()?;
    if let Form::Flag(member) = &definition.form {
        return Some(Converted { text: definition.text()[member.span()].into(), notes: Vec::new() });
    }
    let description = find(&definition.entries, "description").and_then(|entry| entry.value.as_str());
    let description = description.filter(|_| definition.home.plugin.is_some()).or(definition.description.as_deref());
    let fields = Fields::read(&definition.entries, definition.text(), |field| field.in_flag);
    let all =
        [("description", json!(description)), ("prompt", json!(prompt))].into_iter().chain(values(definition, &fields));
    let lines: Vec<String> = all.map(|(key, value)| format!("    \"{key}\": {value}")).collect();
    let text = format!("{}: {{\n{}\n  }}", json!(definition.own_name()), lines.join(",\n"));

    let mut notes = left_behind(definition, |field| field.in_flag || field.term.name == "name");
    let comments = match &definition.form {
        Form::File { document, .. } => {
            document.fences.as_ref().ok().map(|fences| &definition.text()[fences.block.clone()])
        }
        _ => None,
    };
    if comments.is_some_and(|yaml| yaml.lines().any(|line| line.starts_with('#') || line.contains(" # "))) {
        notes.push(say!(convert_comments_dropped));
    }
    Some(Converted { text, notes })
}

pub(super) fn object(members: &[&str]) -> String {
    format!("{{\n  {}\n}}", members.join(",\n  "))
}

/// A note for the keys that do not carry over.
fn left_behind(definition: &Definition, carries: impl Fn(&Field) -> bool) -> Vec<Message> {
    let is_rejected = |field: &Field| definition.written.rejected.iter().any(|(rejected, _)| *rejected == field);
    let is_prompt = |key: &str| key == "prompt" && matches!(definition.form, Form::Flag(_));
    let note = |key: &str| match Field::named(key) {
        Some(field) if !carries(field) => Some(say!(convert_ignored_in_flag, key)),
        Some(field) => is_rejected(field).then(|| say!(convert_value_ignored, key)),
        None => (!is_prompt(key)).then(|| say!(convert_no_field, key)),
    };
    let mut notes: Vec<Message> =
        last_of_each(&definition.entries).into_iter().filter_map(|it| note(&it.key)).collect();
    let has_bad_hooks = definition
        .written
        .hooks
        .as_ref()
        .is_some_and(|it| !(it.value.faults.is_empty() && it.value.unknown.is_empty()));
    notes.extend(has_bad_hooks.then(|| say!(convert_hooks_dropped)));
    let servers = find(&definition.entries, "mcpServers").map_or(&[][..], |entry| entry.value.items());
    if !servers.iter().all(is_server) {
        notes.push(say!(convert_server_dropped));
    }
    notes
}

/// The optional fields as Claude Code read them, typed exactly, in the catalogue's order.
fn values(definition: &Definition, fields: &Fields) -> Vec<(&'static str, Json)> {
    let names = |list: &Option<Names>| Some(list.as_ref()?.value.iter().map(|name| name.value.as_str()).collect());
    let value = |field: &Field| {
        let node = &find(&definition.entries, field.term.name)?.value;
        Some(match (field.term.name, field.shape) {
            ("tools", _) => names(&fields.tools)?,
            ("disallowedTools", _) => names(&fields.disallowed_tools)?,
            ("skills", _) => names(&fields.skills)?,
            ("model", _) => json!(fields.model.as_ref()?.value),
            ("initialPrompt", _) => json!(fields.initial_prompt.as_ref()?.value),
            ("maxTurns", _) => json!(fields.max_turns.as_ref()?.value),
            ("autoCompactWindow", _) => json!(fields.auto_compact_window.as_ref()?.value),
            ("background", _) => json!(fields.background.as_ref()?.value),
            ("omitClaudeMd", _) => json!(fields.omit_claude_md.as_ref()?.value),
            ("permissionMode", _) => json!(fields.permission_mode.as_ref()?.value),
            ("memory", _) => json!(fields.memory.as_ref()?.value),
            ("isolation", _) => json!(fields.isolation.as_ref()?.value),
            (_, Shape::Level(_)) => match fields.effort.as_ref()?.value {
                Effort::Level(level) => json!(level),
                Effort::Number => json!(leading_integer(&node.stringified())?),
            },
            (_, Shape::Hooks) => {
                let events = fields.hooks.as_ref()?.value.events.iter();
                events.map(|event| (event.key.to_string(), plain(&event.value))).gather::<Map<_, _>>().into()
            }
            (_, Shape::Servers) => node.as_list()?.iter().filter(|item| is_server(item)).map(plain).collect(),
            _ => return None,
        })
    };
    FIELDS.iter().filter_map(|field| Some((field.term.name, value(field)?))).collect()
}

fn plain(node: &Node) -> Json {
    match &node.value {
        Value::Null => Json::Null,
        Value::Bool(value) => json!(value),
        Value::Number(number) if number.fract() == 0.0 => json!(*number as i64),
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(**text),
        Value::List(items) => items.iter().map(plain).collect(),
        Value::Map(entries) => {
            entries.iter().map(|it| (it.key.to_string(), plain(&it.value))).gather::<Map<_, _>>().into()
        }
    }
}

/// A `---` anywhere would end the frontmatter, so a value that holds one is written as JSON with an escape in it.
fn yaml_entry((key, value): (&str, Json)) -> String {
    let yaml = serde_yaml::to_string(&json!({ key: value })).unwrap_or_default();
    if yaml.contains("---") { format!("{key}: {}\n", value.to_string().replace("--", r"-\u002d")) } else { yaml }
}
