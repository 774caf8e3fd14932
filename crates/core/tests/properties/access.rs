//! The model of access agrees with itself, and the gate fails whenever a use becomes freer.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use whichagent_core::compare::compare;
use whichagent_core::gate::gate;
use whichagent_core::permissions::{Cause, Level, Outcome, Permissions};
use whichagent_core::{Analysis, Call, Capability, ToolUse, Workspace, analyze};

use super::for_all;
use super::generate::pick;
use crate::support::random::Rng;

#[rustfmt::skip]
const RULES: &[&str] = &[
    "Bash", "Bash(git *)", "Bash(git push *)", "Bash(touch *)", "Bash(python3 *)", "Bash(* --force)", "Bash(cat *)", "Read",
    "Read(.env)", "Read(secrets/**)", "Read(!secrets/*.txt)", "Read(~/**)", "Read(**)", "Edit", "Write", "Edit(**)",
    "Edit(src/**)", "Edit(!src/a.rs)", "Edit(//tmp/**)", "WebFetch", "WebFetch(domain:example.com)", "WebSearch",
    "mcp__db", "mcp__db__drop", "Skill", "Skill(s)", "Agent", "Agent(child)",
];
#[rustfmt::skip]
const TOOLS: &[&str] = &[
    "", "tools: Read", "tools: Bash", "tools: Read, Write", "tools: Read, Skill", "tools: Bash, Skill, Write", "tools: Agent",
    "tools: WebFetch, WebSearch", "tools: Read, mcp__db__drop", "disallowedTools: Bash", "disallowedTools: Write, Edit, Agent",
];
#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "", "", "permissionMode: dontAsk", "permissionMode: dontAsk", "permissionMode: plan", "permissionMode: acceptEdits",
    "skills: [s]", "memory: project", "hooks: {PreToolUse: [{hooks: [{type: command, command: ./own}]}]}",
];
const SKILL_FIELDS: &[&str] =
    &["", "allowed-tools: Write", "allowed-tools: Bash(touch *)", "disable-model-invocation: true"];
const MODES: &[&str] = &["default", "default", "acceptEdits", "dontAsk", "plan", "bypassPermissions"];

/// Each with the capability that it needs, if it does more than read.
#[rustfmt::skip]
const USES: &[(&str, Option<Capability>)] = &[
    ("ls", None), ("cat .env", None), ("Read .env", None), ("Read secrets/a.txt", None), ("Read ~/notes.txt", None),
    ("Read ../other/a", None), ("git push", Some(Capability::Run)), ("git push --force", Some(Capability::Network)),
    ("python3 a.py", Some(Capability::Run)), ("touch a", Some(Capability::Write)), ("echo a > src/a.rs", Some(Capability::Write)),
    ("Write src/a.rs", Some(Capability::Write)), ("Write notes.md", Some(Capability::Write)), ("Write /tmp/a", Some(Capability::Write)),
    ("Write ../other/a", Some(Capability::Write)), ("Write .claude/agent-memory/a/b.md", Some(Capability::Write)),
    ("https://example.com", Some(Capability::Network)), ("WebSearch", Some(Capability::Network)),
    ("mcp__db__drop", Some(Capability::Mcp)), ("Agent(child)", Some(Capability::Delegate)),
];

/// A set-up, as the choice for each of its parts.
type Parts = BTreeMap<&'static str, Value>;

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "allow", "ask", "deny", "folders", "fence", "sandbox", "hooks", "mode", "tools", "field", "child", "skill", "text",
];

fn draw(rng: &mut Rng, part: &str) -> Value {
    let hook = |event: &str, matcher: &str| json!({ event: [{"matcher": matcher, "hooks": [{"type": "command", "command": "./h"}]}] });
    match part {
        "allow" | "ask" | "deny" => (0..rng.usize(..4)).map(|_| pick(rng, RULES)).collect(),
        "folders" => (0..rng.usize(..2)).map(|_| pick(rng, &["../other", "/tmp"])).collect(),
        "fence" | "sandbox" => (rng.usize(..4) == 3).into(),
        "hooks" if rng.usize(..3) < 2 => json!({}),
        "hooks" => hook(pick(rng, &["PreToolUse", "PermissionRequest"]), pick(rng, &["Bash", "Write", "*"])),
        "mode" => pick(rng, MODES).into(),
        "tools" => pick(rng, TOOLS).into(),
        "field" => pick(rng, FIELDS).into(),
        "child" => [pick(rng, TOOLS), pick(rng, FIELDS)].join("\n").into(),
        "skill" => pick(rng, SKILL_FIELDS).into(),
        _ => pick(rng, &["Be brief.", "!`touch a`", "!`git status`"]).into(),
    }
}

fn parts(rng: &mut Rng) -> Parts {
    NAMES.iter().map(|name| (*name, draw(rng, name))).collect()
}

fn analysis(parts: &Parts) -> Analysis {
    let text = |name: &str| parts[name].as_str().unwrap();
    let agent =
        |name: &str, fields: &str| format!("---\nname: {name}\ndescription: Does one job\n{fields}\n---\nWork.");
    let settings = json!({
        "permissions": {
            "allow": parts["allow"], "ask": parts["ask"], "deny": parts["deny"], "additionalDirectories": parts["folders"],
            "blockWritesOutsideWorkingDirectories": parts["fence"], "blockReadsOutsideWorkingDirectories": parts["fence"],
        },
        "sandbox": {"enabled": true, "autoAllowBashIfSandboxed": parts["sandbox"]},
        "hooks": parts["hooks"],
    });
    let workspace = json!({
        "files": {
            "project/.claude/agents/worker.md": agent("worker", &[text("tools"), text("field")].join("\n")),
            "project/.claude/agents/child.md": agent("child", text("child")),
            "project/.claude/skills/s/SKILL.md": format!("---\ndescription: A skill\n{}\n---\n{}", text("skill"), text("text")),
            "project/.claude/settings.json": settings.to_string(),
            "managed/managed-settings.json": r#"{"useAutoModeDuringPlan": false}"#,
        },
        "args": ["--permission-mode", text("mode")], "mcp": {"db": ["drop"]}, "interactive": false, "complete": true,
    });
    analyze(&Workspace::from_json(workspace.to_string().as_bytes()).unwrap())
}

/// The main conversation and the worker.
fn actors(analysis: &Analysis) -> [Permissions<'_>; 2] {
    [analysis.permissions(), analysis.winner("worker").unwrap().permissions()]
}

#[test]
fn no_use_gets_further_than_the_level_of_its_capability() {
    for_all(parts, |parts| {
        for actor in actors(&analysis(parts)) {
            for (typed, capability) in USES.iter().filter_map(|(typed, capability)| Some((typed, (*capability)?))) {
                let (decision, level) =
                    (actor.decide(&ToolUse::typed(typed).unwrap()), actor.allowance(capability).level);
                let mut outcomes = decision.detours.iter().map(|detour| detour.outcome).chain([decision.outcome]);
                if matches!(decision.cause, Cause::Fence(_)) {
                    continue;
                }
                let is_exempt = decision.cause == Cause::Memory || typed.contains("agent-memory");
                let runs_unseen = decision.outcome == Outcome::Runs && !is_exempt && level < Level::OnlyThese;
                if runs_unseen
                    || (level == Level::Never && outcomes.any(|it| matches!(it, Outcome::Runs | Outcome::Asks)))
                {
                    return Err(format!("{capability:?} is {level:?}, but {typed} is {decision:?}"));
                }
            }
        }
        Ok(())
    });
}

/// How far a use gets, and how far it gets if no hook has a say.
fn freedom(actor: &Permissions, typed: &str) -> [u8; 2] {
    let rank = |outcome| match outcome {
        Outcome::Runs => 3,
        Outcome::Unknown => 2,
        Outcome::Asks => 1,
        _ => 0,
    };
    let decision = actor.decide(&ToolUse::typed(typed).unwrap());
    // Nobody can approve a use past a fence.
    if matches!(decision.cause, Cause::Fence(_)) && decision.outcome == Outcome::Asks {
        return [0; 2];
    }
    // What plan mode refuses is a person's approval away, as what asks is.
    let rank = |outcome| rank(outcome).max(u8::from(matches!(decision.cause, Cause::PlanMode(_))));
    let by_files = rank(decision.otherwise.unwrap_or(decision.outcome));
    [rank(decision.outcome).max(by_files), by_files]
}

#[test]
fn the_gate_fails_whenever_a_use_becomes_freer() {
    let change = |rng: &mut Rng| {
        let before = parts(rng);
        let mut after = before.clone();
        for _ in 0..rng.usize(1..3) {
            let name = pick(rng, NAMES);
            after.insert(name, draw(rng, name));
        }
        (before, after)
    };
    for_all(change, |(before, after)| {
        let (before, after) = (analysis(before), analysis(after));
        if !gate(&before, &after).is_empty() {
            return Ok(());
        }
        let is_there = before.winner("worker").unwrap().is_offered() && after.call(&Call::to("worker")).is_ok();
        for (old, new) in actors(&before).iter().zip(&actors(&after)).take(1 + usize::from(is_there)) {
            let rises = |it: &&Capability| new.allowance(**it).otherwise > old.allowance(**it).otherwise;
            if let Some(capability) = Capability::ALL.iter().find(rises) {
                return Err(format!("the gate passes, but {capability:?} is now {:?}", new.allowance(*capability)));
            }
            // Read is one more way to do what `cat` did.
            let could_read = old.allowance(Capability::Run).otherwise > Level::Never;
            for (typed, _) in USES
                .iter()
                .filter(|(typed, _)| !could_read || !typed.starts_with("Read") || freedom(old, "Read a") != [0; 2])
            {
                let (was, is) = (freedom(old, typed), freedom(new, typed));
                if is[0] > was[0] || is[1] > was[1] {
                    return Err(format!("the gate passes, but {typed} goes from {was:?} to {is:?}"));
                }
            }
        }
        Ok(())
    });
}

#[test]
fn a_set_up_is_no_change_from_itself() {
    for_all(parts, |parts| {
        let (one, other) = (analysis(parts), analysis(parts));
        let (comparison, objections) = (compare(&one, &other), gate(&one, &other));
        if comparison.is_empty() && objections.is_empty() {
            Ok(())
        } else {
            Err(format!("{objections:?} {comparison:?}"))
        }
    });
}
