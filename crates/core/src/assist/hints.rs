//! The value in effect, beside a field that says something else.

use whichagent_words::{Message, Words, commas, sentences, separated};

use crate::analysis::{Agent, Analysis, Row};
use crate::engine::discovery::Scope;
use crate::engine::launch::{Launch, tools};
use crate::engine::node::{Entry, find};
use crate::engine::session::rule;
use crate::engine::text::Source;
use crate::engine::trace::Origin;
use crate::engine::workspace::Call;

/// The most definitions of one `--agents` that get hints. Each costs a launch.
const MOST_AGENTS: usize = 50;
/// Fields whose row shows the value in the words in which it is written.
const LITERAL: [&str; 4] = ["model", "effort", "permissionMode", "maxTurns"];

/// A note at the end of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InlineHint {
    /// Where it stands.
    pub offset: usize,
    /// What is in effect, in a few words.
    pub label: Message,
    /// Why.
    pub reason: Message,
}

/// Where what a plain call gets is not what is written. A definition that does not load has none.
pub fn hints(analysis: &Analysis, file: impl Into<Source>) -> Vec<InlineHint> {
    let mut hints = Vec::new();
    for agent in analysis.agents_in(file).filter(|agent| agent.loads()).take(MOST_AGENTS) {
        let launch = agent.launch(&Call::default());
        let mut add = |field: &str, note: &dyn Fn(&Entry) -> Option<(Message, Message)>| {
            let Some(entry) = find(&agent.definition.entries, field) else { return };
            hints.extend(note(entry).map(|(label, reason)| InlineHint { offset: offset(agent, entry), label, reason }));
        };
        add("name", &|_| agent.plugin().map(|_| (say!(hints_in_effect, value = agent.name()), say!(hints_full_name))));
        add("tools", &|_| of_tools(agent, &launch));
        for row in agent.rows(&launch) {
            add(row.field, &|entry| of_row(&row, entry));
        }
    }
    hints
}

fn offset(agent: Agent, entry: &Entry) -> usize {
    let (text, key) = (agent.definition.text(), entry.key_span.end);
    match agent.scope() {
        Scope::Flag => entry.value.span.end,
        _ => text[key..].find(['\r', '\n']).map_or(text.len(), |end| key + end),
    }
}

fn of_row(row @ Row { field, value }: &Row, entry: &Entry) -> Option<(Message, Message)> {
    let lost = value.beaten.iter().find(|beaten| matches!(beaten.origin, Origin::Field(name, _) if name == *field));
    let reason = match lost {
        _ if entry.value.stringified().eq_ignore_ascii_case(&value.value) => return None,
        Some(lost) => say!(hints_beaten, value = lost.value, reason = lost.reason),
        None if LITERAL.contains(field) => say!(hints_origin, origin = value.origin),
        None => return None,
    };
    Some((say!(hints_in_effect, value = row.value_words()), reason))
}

fn of_tools(agent: Agent, launch: &Launch) -> Option<(Message, Message)> {
    let (session, flow) = (&agent.analysis.setup.session, &launch.tools);
    let mut listed: Vec<&str> =
        agent.definition.fields().tool_list()?.value.iter().map(|it| rule::parts(&it.value).0).collect();
    if flow.granted.is_empty() && flow.unchecked.is_empty() {
        return Some((say!(hints_no_tools), say!(hints_no_tools_reason)));
    }
    let is_listed = |tool: &&str| listed.iter().any(|entry| tools::selects(session, entry, tool));
    let gained: Vec<&str> = flow.granted.iter().map(|tool| &**tool).filter(|tool| !is_listed(tool)).collect();
    listed.retain(|entry| {
        !flow.granted.iter().any(|tool| tools::selects(session, entry, tool))
            && !flow.unchecked.iter().any(|it| it == entry)
    });
    let signed = [("+", &gained), ("−", &listed)].into_iter().filter(|(_, tools)| !tools.is_empty());
    let label: Vec<Message> = signed.map(|(sign, tools)| briefly(sign, tools)).collect();
    let cause = |tool: &&str| {
        let step = if flow.has(tool) { flow.addition(tool) } else { flow.removal(tool) };
        step.or(agent.analysis.conversation().tools.removal(tool))
            .map_or(say!(hints_not_in_session), |step| step.cause.words())
    };
    let reasons =
        gained.iter().chain(&listed).take(NAMED * 2).map(|tool| say!(hints_tool_cause, tool, cause = cause(tool)));
    (!label.is_empty()).then(|| (separated(phrase!(hints_between_changes), label), sentences(reasons)))
}

/// The most tools that a label names.
const NAMED: usize = 4;

fn briefly(sign: &str, tools: &[&str]) -> Message {
    say!(hints_changed_tools, sign, named = commas(tools.iter().take(NAMED)), more = tools.len().saturating_sub(NAMED))
}
