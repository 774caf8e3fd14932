//! What `predict` prints.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;
use whichagent_words::Words;

use crate::analysis::Analysis;
use crate::diagnostic::{self, Severity};
use crate::engine::catalogue::tools::Capability;
use crate::engine::launch::{self, ContextItem, Refusal, Tools};
use crate::engine::permissions::{self, Effect, Level, Note, Outcome, Permissions};
use crate::engine::trace::Origin;
use crate::engine::workspace::Call;
use crate::order::Map;

/// What Claude Code does with one workspace.
#[derive(Serialize, JsonSchema)]
pub struct Prediction<'a> {
    #[serde(flatten)]
    behaviour: Behaviour<'a>,
    diagnostics: Vec<Diagnostic<'a>>,
}

/// Stored links hold a digest of this, so a new key belongs in [`Prediction`] or [`Uses`].
#[derive(Serialize, JsonSchema)]
struct Behaviour<'a> {
    /// False when Claude Code exits at once with an error.
    starts: bool,
    session: Session<'a>,
    /// What the main conversation is offered: each name with its description, which is null for a built-in.
    #[schemars(with = "BTreeMap<&str, Option<&str>>")]
    agents: Map<&'a str, Option<&'a str>>,
    /// One for each of the workspace's calls.
    launches: Vec<Answer>,
}

/// The main conversation.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Session<'a> {
    model: &'a str,
    effort: Option<&'a str>,
    permission_mode: &'a str,
    tools: Vec<String>,
}

/// What becomes of a call.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Answer {
    Launched(Box<Launch>),
    Refused {
        /// Why the call is refused, such as `unknown-agent`.
        refused: &'static str,
    },
}

/// How a subagent runs.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Launch {
    agent: String,
    /// True if it runs as a teammate. A subagent lacks the key.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    teammate: bool,
    /// Its own prompt, which is null for a built-in or a fork.
    prompt: Option<String>,
    model: String,
    effort: Option<&'static str>,
    permission_mode: &'static str,
    background: bool,
    worktree: bool,
    max_turns: Option<i64>,
    cache_ttl: &'static str,
    tools: Vec<String>,
    /// The instruction files that reach its context, in order.
    instructions: Vec<String>,
    /// Whether it gets a snapshot of the git status.
    git_status: bool,
    /// The skills that are preloaded.
    skills: Vec<String>,
    /// The folder of its notes.
    memory: Option<String>,
    #[serde(flatten)]
    uses: Option<Uses>,
    /// What becomes of the call that it makes in turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<Answer>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Uses {
    /// How freely it can do each thing, by any route.
    #[schemars(with = "BTreeMap<Capability, Level>")]
    access: Map<Capability, Level>,
    /// What becomes of each of the call's `uses`.
    uses: Vec<Outcome>,
    /// The same, each with its cause.
    use_reasons: Vec<Decision>,
}

/// What becomes of one use of a tool.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Decision {
    outcome: Outcome,
    /// The kind of thing that decides it, such as `rule` or `mode`.
    cause: &'static str,
    /// The cause in words, which may be reworded.
    summary: String,
    /// The subcommand or path that the cause is about, if that is not the whole use.
    part: Option<String>,
    /// The rule that decides it.
    rule: Option<PermissionRule>,
    /// Where the cause is written.
    file: Option<String>,
    /// Other rules that match it and would have had another effect.
    beaten: Vec<PermissionRule>,
    /// The hooks that would see it.
    hooks: Vec<Hook>,
    /// What becomes of it if they say nothing, when they could change that.
    if_hooks_are_silent: Option<Outcome>,
    /// What else could change it, in words.
    caveats: Vec<String>,
    /// What becomes of it if neither hooks nor caveats have a say, when that is why the outcome is unknown.
    otherwise: Option<Outcome>,
    notes: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct PermissionRule {
    effect: Effect,
    rule: String,
    file: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Hook {
    event: &'static str,
    /// The tools that it sees. It is empty for all.
    matcher: String,
    file: Option<String>,
}

/// One problem.
#[derive(Serialize, JsonSchema)]
struct Diagnostic<'a> {
    rule: &'a str,
    severity: Severity,
    message: String,
    help: Option<String>,
    /// A path of the workspace, or `--agents`, `args`, `env` or `workspace`.
    file: &'a str,
    line: usize,
    column: usize,
}

impl Analysis {
    /// The prediction, as JSON on one line. Its messages are English.
    pub fn to_json(&self) -> String {
        whichagent_words::Language::English.during(|| {
            let diagnostics = self.diagnostics().map(|diagnostic| Diagnostic::of(self, diagnostic)).collect();
            json!(Prediction { behaviour: Behaviour::of(self, &self.workspace().calls), diagnostics }).to_string()
        })
    }

    /// A short digest of the result: the session, the roster, each offered agent's launch and the
    /// workspace's calls. Diagnostics and wording do not count, so only a changed prediction changes it.
    pub fn digest(&self) -> String {
        let offered = self.winners().filter(|agent| agent.is_offered()).map(|agent| Call::to(agent.name()));
        let calls: Vec<Call> = offered.chain(self.workspace().calls.iter().map(without_uses)).collect();
        format!("{:08x}", adler2::adler32_slice(json!(Behaviour::of(self, &calls)).to_string().as_bytes()))
    }
}

fn without_uses(call: &Call) -> Call {
    Call { uses: Vec::new(), then: call.then.as_deref().map(|then| without_uses(then).into()), ..call.clone() }
}

impl<'a> Behaviour<'a> {
    fn of(analysis: &'a Analysis, calls: &[Call]) -> Self {
        let conversation = analysis.conversation();
        let offered = analysis.winners().filter(|agent| agent.is_offered());
        Self {
            starts: analysis.starts(),
            session: Session {
                model: &conversation.model.value,
                effort: conversation.effort.value,
                permission_mode: conversation.permission_mode.value,
                tools: names(&conversation.tools),
            },
            agents: offered.map(|agent| (agent.name(), agent.definition.description.as_deref())).collect(),
            launches: calls
                .iter()
                .map(|call| Answer::of(&analysis.permissions(), call, &analysis.call(call)))
                .collect(),
        }
    }
}

impl Answer {
    fn of(caller: &Permissions, call: &Call, outcome: &Result<launch::Launch, Refusal>) -> Self {
        let launch = match outcome {
            Ok(launch) => launch,
            Err(refusal) => return Self::Refused { refused: refusal.id() },
        };
        let next = call.then.as_deref().zip(launch.then.as_deref());
        let mut permissions = caller.of_called(launch);
        Self::Launched(Box::new(Launch {
            uses: (!call.uses.is_empty()).then(|| Uses::of(&mut permissions, call)),
            then: next.map(|(call, outcome)| Self::of(&permissions, call, outcome)),
            ..Launch::of(launch)
        }))
    }
}

impl Launch {
    /// The launch itself, without the calls and uses that it goes on to make.
    pub fn of(launch: &launch::Launch) -> Self {
        let loaded = |items| ContextItem::loaded(items).map(String::from).collect();
        Self {
            agent: launch.agent.clone(),
            teammate: launch.is_teammate(),
            prompt: launch.prompt.clone(),
            model: launch.model.value.clone(),
            effort: launch.effort.value,
            permission_mode: launch.permission_mode.value,
            background: launch.background.value,
            worktree: launch.worktree.value,
            max_turns: launch.max_turns.value,
            cache_ttl: launch.cache_ttl.value,
            tools: names(&launch.tools),
            instructions: loaded(&launch.context.instructions),
            git_status: launch.context.git_status.value,
            skills: loaded(&launch.context.skills),
            memory: launch.context.memory.value.clone(),
            uses: None,
            then: None,
        }
    }
}

impl Uses {
    fn of(permissions: &mut Permissions, call: &Call) -> Self {
        let access = Capability::ALL.iter().map(|&it| (it, permissions.allowance(it).level)).collect();
        let use_reasons: Vec<Decision> = permissions.decide_in_turn(&call.uses).into_iter().map(Decision::of).collect();
        Self { access, uses: use_reasons.iter().map(|decision| decision.outcome).collect(), use_reasons }
    }
}

impl Decision {
    fn of(decision: permissions::Decision) -> Self {
        let rule = |rule: &permissions::PermissionRule| PermissionRule {
            effect: rule.effect,
            rule: rule.text.clone(),
            file: file(&rule.origin),
        };
        let hook = |hook: &permissions::Hook| Hook {
            event: hook.event,
            matcher: hook.matcher.clone(),
            file: file(&hook.origin),
        };
        Self {
            outcome: decision.outcome,
            cause: decision.cause.id(),
            summary: decision.summary().to_string(),
            rule: decision.rule().map(rule),
            file: decision.origin().and_then(file),
            beaten: decision.beaten.iter().map(rule).collect(),
            hooks: decision.hooks.iter().map(hook).collect(),
            if_hooks_are_silent: decision.if_hooks_are_silent(),
            caveats: decision.caveats.iter().map(|caveat| caveat.words().to_string()).collect(),
            otherwise: decision.otherwise,
            notes: decision.notes.iter().map(Note::to_string).collect(),
            part: decision.part,
        }
    }
}

impl<'a> Diagnostic<'a> {
    fn of(analysis: &Analysis, diagnostic: &'a diagnostic::Diagnostic) -> Self {
        let position = analysis.position(&diagnostic.place);
        Self {
            rule: diagnostic.rule,
            severity: diagnostic.severity,
            message: diagnostic.message.to_string(),
            help: diagnostic.help.as_ref().map(ToString::to_string),
            file: diagnostic.place.file.name(),
            line: position.line,
            column: position.column,
        }
    }
}

fn names(tools: &Tools) -> Vec<String> {
    tools.granted.iter().map(String::from).collect()
}

fn file(origin: &Origin) -> Option<String> {
    origin.place().map(|place| place.file.to_string())
}
