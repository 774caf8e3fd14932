//! The words that mean something at each place: the catalogue's, and the workspace's own.

use whichagent_words::{Message, Words, and, code, commas, path};

use super::Format;
use super::cursor::Cursor;
use crate::analysis::{Agent, Analysis};
use crate::engine::catalogue::built_ins::BuiltIn;
use crate::engine::catalogue::fields::{CACHE_TTLS, Field, PERMISSION_MODES, Shape};
use crate::engine::catalogue::models::{EFFORT_LEVELS, FAMILIES};
use crate::engine::catalogue::tools::{AGENT, POWERSHELL, Reach, Tool, current_name};
use crate::engine::catalogue::{Evidence, SELF_EVIDENT, Term, Topic, hooks, recorded, settings, skills};
use crate::engine::release::{Release, Releases};
use crate::engine::session::hooks::matcher::AGENT_EVENTS;
use crate::engine::text::Source;
use crate::rules::Rule;

/// The longest description of an agent that is quoted.
const QUOTED: usize = 240;

const PROMPT: Term = recorded("prompt", phrase!(vocabulary_key_prompt));
const CACHE_TTL: Term = recorded("cacheTtl", phrase!(vocabulary_key_cache_ttl));
const HOOKS: Term = recorded(settings::HOOKS, phrase!(vocabulary_setting_hooks));
const SWITCH: [Term; 2] = [recorded("true", SELF_EVIDENT), recorded("false", SELF_EVIDENT)];
const HOOK_GROUP: [Term; 2] =
    [recorded("matcher", phrase!(vocabulary_key_matcher)), recorded("hooks", phrase!(vocabulary_key_hooks))];
const CONFIG_KEYS: [Term; 3] = [
    recorded("claude-code", phrase!(vocabulary_config_claude_code)),
    recorded("args", phrase!(vocabulary_config_args)),
    recorded("own-fields", phrase!(vocabulary_config_own_fields)),
];
const CONFIG_TABLES: [Term; 2] = [
    recorded("[[ignore]]", phrase!(vocabulary_config_ignore)),
    recorded("[[expect]]", phrase!(vocabulary_config_expect)),
];
const IGNORE_KEYS: [Term; 3] = [
    recorded("rule", phrase!(vocabulary_ignore_rule)),
    recorded("paths", phrase!(vocabulary_ignore_paths)),
    recorded("reason", phrase!(vocabulary_for_the_reader)),
];
const EXPECT_KEYS: [Term; 5] = [
    recorded("agent", phrase!(vocabulary_expect_agent)),
    recorded("expect", phrase!(vocabulary_expect_expect)),
    recorded("goal", phrase!(vocabulary_for_the_reader)),
    recorded("call", phrase!(vocabulary_expect_call)),
    recorded("release", phrase!(vocabulary_expect_release)),
];

pub(super) struct Vocabulary {
    pub(super) words: Vec<Word>,
    pub(super) are_keys: bool,
}

pub(super) struct Word {
    pub(super) name: String,
    pub(super) about: Option<Message>,
    /// False for one that is explained where it is written, but would do nothing there.
    pub(super) is_offered: bool,
    /// The releases that know it.
    releases: Releases,
}

impl Word {
    fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), about: None, is_offered: true, releases: Releases::ALL }
    }

    fn new(name: impl Into<String>, about: Message) -> Self {
        Self::named(name).with(Some(about))
    }

    fn of(term: Term) -> Self {
        Self { releases: term.releases, ..Self::named(term.name) }
            .with((term.about != SELF_EVIDENT).then(|| term.about.message()))
            .with(term.releases.note())
            .with((term.evidence == Evidence::Documented).then(|| say!(vocabulary_only_documented)))
    }

    fn with(self, paragraph: Option<Message>) -> Self {
        let about = match (self.about, paragraph) {
            (Some(above), Some(below)) => Some(say!(vocabulary_paragraphs, above, below)),
            (above, below) => above.or(below),
        };
        Self { about, ..self }
    }
}

pub(super) fn at(analysis: &Analysis, file: &Source, format: Format, cursor: &Cursor) -> Option<Vocabulary> {
    let mut vocabulary = match (format, cursor.keys.as_slice()) {
        (Format::Frontmatter, path) | (Format::Agents, [_, path @ ..]) => in_agent(analysis, file, format, path),
        (Format::Settings, path) => in_settings(analysis, path),
        (Format::Skill, path) => in_skill(analysis, path),
        (Format::Config, path) => in_config(analysis, path),
        (Format::Agents, []) => None,
    }?;
    for word in &mut vocabulary.words {
        word.is_offered &= word.releases.contains(analysis.release());
    }
    match cursor.specifies {
        Some(tool) => (current_name(tool) == AGENT).then(|| values(agents(analysis)))?,
        None => Some(vocabulary).filter(|vocabulary| cursor.may_be_key || !vocabulary.are_keys),
    }
}

fn keys(words: Vec<Word>) -> Option<Vocabulary> {
    Some(Vocabulary { words, are_keys: true })
}

fn values(words: Vec<Word>) -> Option<Vocabulary> {
    Some(Vocabulary { words, are_keys: false })
}

fn words(terms: &[Term]) -> Vec<Word> {
    terms.iter().copied().map(Word::of).collect()
}

fn in_agent(analysis: &Analysis, file: &Source, format: Format, path: &[&str]) -> Option<Vocabulary> {
    match path {
        [] => keys(fields(analysis, file, format)),
        ["model"] => values(models(analysis.release())),
        ["tools" | "disallowedTools"] => values(tools(analysis, true)),
        ["skills"] => values(skills(analysis)),
        ["mcpServers"] => values(servers(analysis)),
        ["experimental"] => keys(words(&[CACHE_TTL])),
        ["experimental", "cacheTtl"] => values(words(CACHE_TTLS)),
        ["hooks", path @ ..] => in_hooks(analysis, path, true),
        [field] => match Field::named(field)?.shape {
            Shape::Choice(terms) | Shape::Level(terms) => values(words(terms)),
            Shape::Switch if format == Format::Frontmatter => values(words(&SWITCH)),
            _ => None,
        },
        _ => None,
    }
}

fn in_hooks(analysis: &Analysis, path: &[&str], for_subagent: bool) -> Option<Vocabulary> {
    let handler = |(kind, keys): &(&str, &[&str])| {
        Word::new(*kind, say!(vocabulary_handler_needs, keys = and(keys.iter().copied().map(code))))
    };
    match path {
        [] => keys(words(hooks::EVENTS)),
        [_] => keys(words(&HOOK_GROUP)),
        [event, "matcher"] if AGENT_EVENTS.contains(event) => values(agents(analysis)),
        [_, "matcher"] => values(tools(analysis, for_subagent)),
        [_, "hooks"] => keys(handler_keys()),
        [_, "hooks", "type"] => values(hooks::HANDLERS.iter().map(handler).collect()),
        _ => None,
    }
}

fn in_skill(analysis: &Analysis, path: &[&str]) -> Option<Vocabulary> {
    match path {
        [] => keys(words(skills::FIELDS)),
        ["allowed-tools" | "disallowed-tools"] => values(tools(analysis, false)),
        ["model"] => values(models(analysis.release())),
        ["effort"] => values(words(EFFORT_LEVELS)),
        ["context"] => values(vec![Word::named("fork")]),
        ["disable-model-invocation" | "user-invocable" | "background"] => values(words(&SWITCH)),
        ["hooks", path @ ..] => in_hooks(analysis, path, false),
        _ => None,
    }
}

fn in_config(analysis: &Analysis, path: &[&str]) -> Option<Vocabulary> {
    match path {
        [] => keys(words(&[&CONFIG_KEYS[..], &CONFIG_TABLES].concat())),
        ["ignore"] => keys(words(&[&IGNORE_KEYS[..], &CONFIG_TABLES].concat())),
        ["expect"] => keys(words(&[&EXPECT_KEYS[..], &CONFIG_TABLES].concat())),
        ["claude-code"] | ["expect", "release"] => {
            values(Release::all().rev().map(|release| Word::named(release.version())).collect())
        }
        ["args"] => values(words(&Topic::Flags.all_terms())),
        ["ignore", "rule"] => values(Rule::all().map(|rule| Word::new(rule.id, rule.summary.message())).collect()),
        ["expect", .., "agent"] => values(agents(analysis)),
        _ => None,
    }
}

fn in_settings(analysis: &Analysis, path: &[&str]) -> Option<Vocabulary> {
    if let ["hooks", path @ ..] = path {
        return in_hooks(analysis, path, false);
    }
    match path.join(".").as_str() {
        settings::MODEL | settings::AVAILABLE_MODELS => values(models(analysis.release())),
        settings::EFFORT => values(words(EFFORT_LEVELS)),
        settings::AGENT => values(agents(analysis)),
        settings::DEFAULT_MODE => values(words(PERMISSION_MODES)),
        settings::ALLOW | settings::ASK | settings::DENY => values(tools(analysis, false)),
        settings::ENV => keys(words(&Topic::Variables.all_terms())),
        parent => {
            let child = |term: Term| {
                let (outer, name) = term.name.rsplit_once('.').unwrap_or(("", term.name));
                (outer == parent).then(|| Word::of(Term { name, ..term }))
            };
            keys(Topic::Settings.all_terms().into_iter().chain([HOOKS]).filter_map(child).collect())
        }
    }
}

fn fields(analysis: &Analysis, file: &Source, format: Format) -> Vec<Word> {
    let definition = analysis.agents_in(file).next().map(|agent| agent.definition);
    let word = |term: Term| {
        let field = Field::named(term.name)?;
        let ignored = definition.and_then(|definition| definition.ignores(field));
        let choices = match field.shape {
            Shape::Choice(terms) | Shape::Level(terms) => {
                let known = terms.iter().filter(|term| term.releases.contains(analysis.release()));
                known.map(|term| code(term.name)).collect()
            }
            _ => Vec::new(),
        };
        let word = Word::of(term)
            .with((!choices.is_empty()).then(|| say!(vocabulary_one_of, choices = commas(choices))))
            .with(ignored.as_ref().map(|why| say!(vocabulary_ignored_field, why)));
        Some(Word { is_offered: ignored.is_none() && (field.in_flag || format != Format::Agents), ..word })
    };
    Topic::Fields
        .all_terms()
        .into_iter()
        .filter_map(word)
        .chain((format == Format::Agents).then(|| Word::of(PROMPT)))
        .collect()
}

fn models(release: Release) -> Vec<Word> {
    let mut words = Vec::new();
    for alias in Topic::ModelAliases.all_terms() {
        words.push(Word::of(alias).with(release.alias(alias.name).map(|id| what_alias_sends(alias.name, id))));
    }
    for family in FAMILIES {
        let about = say!(vocabulary_model_id, alias = family.name);
        words.extend(release.alias(family.name).map(|id| Word::new(id, about)));
    }
    words
}

fn what_alias_sends(alias: &str, id: &str) -> Message {
    let releases = Releases::in_which(|release| release.alias(alias) == Some(id));
    match releases.and_then(|releases| releases.since) {
        Some(first) => say!(vocabulary_alias_since, id, first),
        None => say!(vocabulary_alias, id),
    }
}

fn tools(analysis: &Analysis, for_subagent: bool) -> Vec<Word> {
    let session = &analysis.setup.session;
    let mut words = Vec::new();
    for term in Topic::Tools.all_terms() {
        let reach = Tool::reach_on(session.release, term.name);
        let word = Word::of(term).with((reach == Some(Reach::Foreground)).then(|| say!(vocabulary_foreground_tool)));
        let exists =
            session.release.tool(term.name).is_some() || (term.name == POWERSHELL && session.powershell().is_some());
        words.push(Word { is_offered: exists && !(for_subagent && reach == Some(Reach::Nobody)), ..word });
    }
    for server in &analysis.setup.session.servers {
        words.push(Word::new(&server.prefix, say!(vocabulary_server_tools, server = server.name)));
        let known = server.tools.iter().filter(|tool| !tool.ends_with('*'));
        words.extend(known.map(|tool| Word::new(tool, say!(vocabulary_server_tool, server = server.name))));
    }
    words
}

fn skills(analysis: &Analysis) -> Vec<Word> {
    let mut words = Vec::new();
    for skill in &analysis.setup.discovery.skills {
        let refusal = skill.withheld().map(|why| say!(vocabulary_skill_withheld, why));
        let about = match skill.path.as_str() {
            "" => say!(vocabulary_bundled_skill),
            file => say!(vocabulary_skill, file = path(file)),
        };
        for (index, name) in skill.names.iter().enumerate() {
            let word = Word::new(name, about.clone()).with(refusal.clone());
            words.push(Word { is_offered: refusal.is_none() && index == 0, ..word });
        }
    }
    words
}

fn servers(analysis: &Analysis) -> Vec<Word> {
    analysis.setup.session.servers.iter().map(|server| Word::new(&server.name, say!(vocabulary_server))).collect()
}

fn agents(analysis: &Analysis) -> Vec<Word> {
    analysis.winners().map(|agent| Word::named(agent.name()).with(opening(agent))).collect()
}

/// The start of an agent's description.
fn opening(agent: Agent) -> Option<Message> {
    let Some(text) = agent.definition.description.as_deref() else {
        return BuiltIn::named(agent.name()).map(|built_in| built_in.term.about.message());
    };
    match text.floor_char_boundary(QUOTED) {
        0 => None,
        end if end < text.len() => Some(say!(vocabulary_shortened, start = &text[..end])),
        _ => Some(text.words()),
    }
}

fn handler_keys() -> Vec<Word> {
    let mut words = vec![Word::new("type", say!(vocabulary_handler_type))];
    for (kind, keys) in hooks::HANDLERS {
        for key in *keys {
            if words.iter().all(|word| word.name != *key) {
                words.push(Word::new(*key, say!(vocabulary_handler_key, kind)));
            }
        }
    }
    words
}
