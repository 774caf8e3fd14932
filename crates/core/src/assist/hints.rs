//! The value in effect, beside a field that says something else.

use whichagent_words::{Message, Words, and, code, commas, path, sentences, separated};

use crate::analysis::{Agent, Analysis, Row, Standing, whereabouts};
use crate::engine::definition::Form;
use crate::engine::discovery::Scope;
use crate::engine::launch::{Launch, tools};
use crate::engine::node::{Entry, find};
use crate::engine::session::rule;
use crate::engine::text::{Place, Source};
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
    /// Where the cause is written, if that is worth a jump.
    pub target: Option<Place>,
}

/// What the page shows beside the editor, for one that has no such pane: why a definition is not used, or else its
/// tools, and its model if it names none.
pub fn summary_hints(analysis: &Analysis, file: impl Into<Source>) -> Vec<InlineHint> {
    let mut hints = Vec::new();
    for agent in analysis.agents_in(file).filter(|agent| agent.loads()) {
        let Form::File { document, .. } = &agent.definition.form else { continue };
        let Ok(fences) = &document.fences else { continue };
        let end_of =
            |fence: &std::ops::Range<usize>| fence.start + agent.definition.text()[fence.clone()].trim_end().len();
        let standing = agent.standing();
        if standing != Standing::Wins {
            let name = find(&agent.definition.entries, "name");
            let offset = name.map_or(end_of(&fences.open), |entry| offset(agent, entry));
            hints.push(of_standing(agent, standing, offset));
        }
        if !matches!(standing, Standing::Wins | Standing::Tied) {
            continue;
        }
        let launch = agent.launch(&Call::default());
        if find(&agent.definition.entries, "model").is_none() {
            let label = say!(hints_model, model = launch.model.value);
            let (reason, target) =
                (say!(hints_origin, origin = launch.model.origin), launch.model.origin.place().cloned());
            hints.push(InlineHint { offset: end_of(&fences.open), label, reason, target });
        }
        hints.push(of_all_tools(&launch, end_of(&fences.close)));
    }
    hints
}

fn of_standing(agent: Agent, standing: Standing, offset: usize) -> InlineHint {
    let label = match agent.analysis.winner(agent.name()).filter(|_| standing == Standing::Shadowed) {
        Some(winner) => {
            let file = winner.file().and_then(Source::path).map(path);
            say!(hints_shadowed, winner = file.unwrap_or_else(|| whereabouts(winner.definition, agent.definition)))
        }
        None => standing.words(),
    };
    let verdict = agent.verdict();
    InlineHint { offset, label, reason: verdict.sentence, target: verdict.cause }
}

fn of_all_tools(launch: &Launch, offset: usize) -> InlineHint {
    let granted = launch.tools.granted.iter();
    let all: Vec<&str> = granted.chain(launch.tools.unchecked.iter().map(String::as_str)).collect();
    let named = commas(all.iter().take(NAMED));
    let tools = if all.len() > NAMED { say!(hints_first_tools, named) } else { named };
    let reason = match all.is_empty() {
        true => say!(hints_no_tools_reason),
        false => say!(hints_all_tools, tools = and(all.iter().copied().map(code))),
    };
    InlineHint { offset, label: say!(hints_tools, count = all.len(), tools), reason, target: None }
}

/// Where what a plain call gets is not what is written. A definition that does not load has none.
pub fn hints(analysis: &Analysis, file: impl Into<Source>) -> Vec<InlineHint> {
    let mut hints = Vec::new();
    for agent in analysis.agents_in(file).filter(|agent| agent.loads()).take(MOST_AGENTS) {
        let launch = agent.launch(&Call::default());
        let mut add = |field: &str, note: &dyn Fn(&Entry) -> Option<(Message, Message)>| {
            let Some(entry) = find(&agent.definition.entries, field) else { return };
            let offset = offset(agent, entry);
            hints.extend(note(entry).map(|(label, reason)| InlineHint { offset, label, reason, target: None }));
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
    let gained: Vec<&str> = flow.granted.iter().filter(|tool| !is_listed(tool)).collect();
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
