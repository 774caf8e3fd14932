//! The first `whichagent.toml`: the limits that the repository has today, written down so that none is lost unseen.
//!
//! Each is put to the judge of `test` before it is kept, both on this machine and as CI would see the repository.

use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use whichagent_core::permissions::{Effect, PermissionRule};
use whichagent_core::setup::Setup;
use whichagent_core::{Agent, Analysis, Capability, analyze};
use whichagent_course::Goal;

use crate::cli::Session;
use crate::disk::RealDisk;
use crate::here::{Audience, Here};
use crate::view::View;
use crate::{expect, mask};

const HEADER: &str = "# What must stay true of this repository's agents. `whichagent test` checks it.
# Each expectation held when this file was written. Delete any that you do not mean.
";
/// What a team does not commit.
const PERSONAL: &str = ".claude/settings.local.json";
const LONGEST_LINE: usize = 100;

/// Something that an agent may be kept from.
struct Limit {
    capability: Capability,
    fact: &'static str,
    goal: &'static str,
    /// The tools that are made for it, and the goal for an agent that lacks those but may have another route.
    tools: Option<(&'static [&'static str], &'static str)>,
}

/// MCP is not among them: which servers an agent gets depends on each person's machine.
const LIMITS: [Limit; 4] = [
    Limit {
        capability: Capability::Write,
        fact: "canWrite",
        goal: "These agents cannot change files, by any route.",
        tools: Some((&["Write", "Edit"], "These agents have no tool for editing files.")),
    },
    Limit {
        capability: Capability::Run,
        fact: "canRun",
        goal: "These agents cannot run commands, by any route.",
        tools: Some((&["Bash"], "These agents do not have Bash.")),
    },
    Limit {
        capability: Capability::Network,
        fact: "canReachNetwork",
        goal: "These agents cannot reach the network, by any route.",
        tools: None,
    },
    Limit {
        capability: Capability::Delegate,
        fact: "canDelegate",
        goal: "These agents cannot launch other agents.",
        tools: None,
    },
];

pub(super) struct TeamFile {
    pub(super) text: String,
    /// Of its `[[expect]]` tables.
    pub(super) count: usize,
}

struct Expectation {
    goal: &'static str,
    /// With none, it is about the session.
    agents: Vec<String>,
    expect: Value,
}

/// A set-up that `test` will be run on.
struct Trial {
    here: Here,
    setup: Setup,
    analysis: Analysis,
}

struct Judges {
    on_this_machine: Trial,
    /// Without a home folder, variables, personal settings or an installed release.
    in_ci: Trial,
}

pub(super) fn of(root: &Path) -> Result<TeamFile> {
    let judges = Judges::at(root)?;
    let starts = Expectation::of_session("Claude Code starts.", json!({ "starts": true }));
    ensure!(judges.hold(&starts), say!(init_would_not_start));

    let own = judges.in_ci.analysis.winners().filter(|agent| agent.file().is_some() && agent.is_offered());
    let reads_as_pattern = |name: &str| name.contains('*') || name.starts_with('!');
    let names: Vec<&str> = own.map(Agent::name).filter(|it| is_fit_to_write(it) && !reads_as_pattern(it)).collect();
    let mut all = vec![starts];
    all.extend(judges.for_those_that_meet(
        "These agents load, and can be called.",
        json!({ "launches": true }),
        &names,
    ));
    all.extend(LIMITS.iter().flat_map(|limit| judges.of_limit(limit, &names)));
    all.extend(judges.of_rules(Effect::Deny, "The deny rules stop these uses.", &json!("denied")));
    all.extend(judges.of_rules(Effect::Ask, "The ask rules keep these uses from running unasked.", &json!("asks")));
    Ok(TeamFile { count: all.len(), text: all.iter().fold(HEADER.into(), |text, it| text + "\n" + &it.to_toml()) })
}

/// Whether it holds no secret and no control character.
fn is_fit_to_write(text: &str) -> bool {
    mask::line(text) == text
}

impl Judges {
    fn at(root: &Path) -> Result<Self> {
        let at_root = || -> Result<Here> {
            let mut here = Here::without_team(&Session::default(), Audience::People)?;
            here.start.cwd = root.into();
            here.start.managed = std::env::var_os("WHICHAGENT_MANAGED_DIR").map(Into::into);
            Ok(here)
        };
        let mut bare = at_root()?;
        let personal = bare.start.home.take().map(|home| home.join(".claude")).filter(|it| it.parent() != Some(root));
        bare.disk = Rc::new(RealDisk::without(personal.into_iter().chain([root.join(PERSONAL)]).collect()));
        bare.start.env.clear();
        Ok(Self { on_this_machine: Trial::new(at_root()?)?, in_ci: Trial::new(bare)? })
    }

    fn hold(&self, expectation: &Expectation) -> bool {
        let goals = Goal::parse("", &expectation.to_json().to_string());
        goals.is_ok_and(|goals| goals.iter().all(|goal| self.on_this_machine.meets(goal) && self.in_ci.meets(goal)))
    }

    /// One expectation, for those of `names` of which it is true.
    fn for_those_that_meet(&self, goal: &'static str, expect: Value, names: &[&str]) -> Option<Expectation> {
        let about = |agents: Vec<String>| Expectation { goal, agents, expect: expect.clone() };
        let meeting = names.iter().map(|name| name.to_string()).filter(|name| self.hold(&about(vec![name.clone()])));
        Some(about(meeting.collect())).filter(|it| !it.agents.is_empty())
    }

    fn of_limit(&self, limit: &Limit, names: &[&str]) -> Vec<Expectation> {
        // The judge is slow to find that an agent can, which the analysis knows already.
        let may_be_limited = |name: &&str| {
            let agent = self.in_ci.analysis.winner(name);
            agent.is_some_and(|it| it.permissions().allowance(limit.capability).is_possible() == Some(false))
        };
        let candidates: Vec<&str> = names.iter().copied().filter(may_be_limited).collect();
        let by_any_route = self.for_those_that_meet(limit.goal, json!({ limit.fact: false }), &candidates);
        let is_covered = |name: &&str| by_any_route.iter().flat_map(|it| &it.agents).any(|agent| agent == name);
        let others: Vec<&str> = names.iter().copied().filter(|name| !is_covered(name)).collect();
        let lacking = |(tools, goal)| self.for_those_that_meet(goal, json!({ "tools": { "lacks": tools } }), &others);
        let by_tools = limit.tools.and_then(lacking);
        by_any_route.into_iter().chain(by_tools).collect()
    }

    /// One use for each rule of the repository that has this effect.
    fn of_rules(&self, effect: Effect, goal: &'static str, outcome: &Value) -> Option<Expectation> {
        let permissions = self.in_ci.analysis.permissions();
        let capabilities = Capability::ALL.iter().chain([&Capability::Read]);
        let rules: Vec<PermissionRule> =
            capabilities.flat_map(|it| permissions.allowance(*it).except.to_vec()).collect();
        let about = |uses: &[String]| {
            let uses: Value = uses.iter().map(|tool_use| (tool_use.clone(), outcome.clone())).collect();
            Expectation::of_session(goal, json!({ "uses": uses }))
        };
        let uses = rules.iter().filter(|rule| rule.effect == effect).map(|rule| use_matching(&rule.text));
        let holds = |it: &String| is_fit_to_write(it) && self.hold(&about(std::slice::from_ref(it)));
        let uses: Vec<String> = uses.filter(holds).collect();
        (!uses.is_empty()).then(|| about(&uses))
    }
}

/// A guess at a use that a rule matches, such as `Bash(git push)` for `Bash(git push *)`.
fn use_matching(rule: &str) -> String {
    let without_rest = rule.strip_suffix(":*)").or_else(|| rule.strip_suffix(" *)")).map(|start| format!("{start})"));
    without_rest
        .as_deref()
        .unwrap_or(rule)
        .replace("//**/", "")
        .replace("**/", "")
        .replace("**", "*")
        .replace('*', "example")
}

impl Trial {
    fn new(here: Here) -> Result<Self> {
        let setup = expect::subject(&here, &Session::default())?;
        mask::learn(|redactor| redactor.learn_private(&setup.workspace));
        Ok(Self { analysis: analyze(&setup.workspace), here, setup })
    }

    fn meets(&self, goal: &Goal) -> bool {
        let view = View { here: &self.here, setup: &self.setup };
        view.with_folders(|folders| goal.judge_on_disk(&self.analysis, folders).holds)
    }
}

impl Expectation {
    fn of_session(goal: &'static str, expect: Value) -> Self {
        Self { goal, agents: Vec::new(), expect }
    }

    fn to_json(&self) -> Value {
        match self.agents.is_empty() {
            true => json!({ "expect": self.expect }),
            false => json!({ "agent": self.agents, "expect": self.expect }),
        }
    }

    /// A string, a switch and a list of them are written alike in JSON and in TOML.
    fn to_toml(&self) -> String {
        let mut lines = vec!["[[expect]]".into(), format!("goal = {}", json!(self.goal))];
        lines.extend((!self.agents.is_empty()).then(|| format!("agent = {}", toml_value(&json!(self.agents)))));
        add_dotted_keys("expect", &self.expect, &mut lines);
        lines.join("\n") + "\n"
    }
}

/// A line for each fact, so that one is easy to delete.
fn add_dotted_keys(key: &str, value: &Value, lines: &mut Vec<String>) {
    let Value::Object(members) = value else { return lines.push(format!("{key} = {}", toml_value(value))) };
    for (name, member) in members {
        let name = if name.chars().all(|it| it.is_ascii_alphabetic()) { name.clone() } else { json!(name).to_string() };
        add_dotted_keys(&format!("{key}.{name}"), member, lines);
    }
}

fn toml_value(value: &Value) -> String {
    let Value::Array(items) = value else { return value.to_string() };
    let items: Vec<String> = items.iter().map(Value::to_string).collect();
    match items.join(", ") {
        in_one_line if in_one_line.len() <= LONGEST_LINE => format!("[{in_one_line}]"),
        _ => format!("[\n    {},\n]", items.join(",\n    ")),
    }
}
