//! The readers of commands, permission rules, hooks' matchers and `whichagent.toml`.

use serde_json::json;
use whichagent_core::compare::compare;
use whichagent_core::gate::gate;
use whichagent_core::permissions::Outcome;
use whichagent_core::{ToolUse, Workspace, analyze, config};

use super::for_all;
use super::generate::{self, FILE, pick, spoilt};
use crate::support::promises;
use crate::support::random::Rng;

const SETTINGS: &str = "project/.claude/settings.json";

#[rustfmt::skip]
const COMMANDS: &[&str] = &[
    "git push origin main", "git -C . status", "cat .env | grep -v x > out.txt", "rm -rf build && npm test",
    "FOO=1 timeout 5 sed -i 's/a/b/' src/*.rs", "echo \"$(curl https://example.com)\"", "cd ..; ls ~/x 2>&1",
    "for f in *; do cp $f /tmp; done", "cat <<EOF\n$(date)\nEOF", "find . -exec rm {} +", "bash -c 'git push'",
];

#[rustfmt::skip]
const RULES: &[&str] = &[
    "Bash", "Bash(git *)", "Bash(git push:*)", "Bash(* --force)", "Read(.env)", "Read(~/**)", "Edit(/src/**)",
    "Edit(//tmp/[a-c]?.txt)", "Read(!docs)", "Write(x)", "WebFetch(domain:*.example.com)", "mcp__db", "mcp__*",
    "Agent(Explore)", "Agent(model:opus)", "Bash(find:* -exec rm:*)", "Bash(command:git:* push)", "Write(/etc/*.{a,b})",
    "Glob($HOME/x)", "Read(file_path:/etc/x)", "WebFetch(url:https://a.b/c)", "Edit(C:\\keys\\**)",
];

const MATCHERS: &[&str] = &["", "*", "Bash", "Edit|Write", "mcp__db__.*", "^(Read|Grep)$", "(?!Bash).*", "[A-Z]{2,}"];

fn some(rng: &mut Rng, choices: &[&str]) -> String {
    let text = pick(rng, choices);
    spoilt(rng, text, 2)
}

fn with_settings(settings: &serde_json::Value) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.files.insert(FILE.into(), "---\nname: reviewer\ndescription: Reviews each diff\n---\nReview.".into());
    workspace.files.insert(SETTINGS.into(), settings.to_string().into());
    workspace.interactive = false;
    workspace
}

fn outcome(workspace: &Workspace, command: &str) -> Outcome {
    analyze(workspace).permissions().decide(&ToolUse::of("Bash", command)).outcome
}

#[test]
fn commands() {
    let workspace = with_settings(&json!({ "permissions": { "allow": ["Bash(git *)"], "deny": ["Bash(rm *)"] } }));
    for_all(
        |rng| [some(rng, COMMANDS), some(rng, COMMANDS)].join(pick(rng, &[" && ", "; ", " | ", "\n"])),
        |command| {
            outcome(&workspace, command);
            let after_a_denied_one = outcome(&workspace, &format!("rm x\n{command}"));
            if after_a_denied_one == Outcome::Runs { Err("it runs after a denied command".into()) } else { Ok(()) }
        },
    );
}

#[test]
fn permission_rules() {
    let make = |rng: &mut Rng| {
        let [allow, ask, deny] = [(); 3].map(|()| (0..rng.usize(..4)).map(|_| some(rng, RULES)).collect::<Vec<_>>());
        (json!({ "permissions": { "allow": allow, "ask": ask, "deny": deny } }), some(rng, COMMANDS))
    };
    for_all(make, |(settings, command)| {
        let workspace = with_settings(settings);
        outcome(&workspace, command);
        analyze(&workspace).permissions().decide(&ToolUse::of("Read", command));
        is_no_change_from_itself(&workspace)?;
        promises::check(&workspace)
    });
}

#[test]
fn matchers() {
    let make = |rng: &mut Rng| {
        let group = json!([{ "matcher": some(rng, MATCHERS), "hooks": [{ "type": "command", "command": "x" }] }]);
        json!({ "hooks": { pick(rng, &["PreToolUse", "PermissionRequest", "SubagentStart"]): group } })
    };
    for_all(make, |settings| {
        let workspace = with_settings(settings);
        outcome(&workspace, "npm test");
        is_no_change_from_itself(&workspace)?;
        promises::check(&workspace)
    });
}

#[test]
fn the_teams_file() {
    let sound = "claude-code = \"2.1.316\"\nargs = [\"-p\"]\nown-fields = [\"user\"]\n\n[[ignore]]\n\
        rule = \"unknown-field\"\npaths = [\"**/re*.md\"]\n\n[[expect]]\nagent = \"a\"\nexpect = { canWrite = false }\n";
    for_all(
        |rng| (spoilt(rng, sound, 3), generate::agent(rng)),
        |(toml, agent)| {
            let mut workspace = Workspace::default();
            workspace.files.extend([(config::PATH.into(), toml.as_str().into()), (FILE.into(), agent.as_str().into())]);
            promises::places_lie_in_their_files(&analyze(&workspace))
        },
    );
}

#[test]
fn a_workspace_is_no_change_from_itself() {
    for_all(generate::workspace, is_no_change_from_itself);
}

fn is_no_change_from_itself(workspace: &Workspace) -> Result<(), String> {
    let (before, after) = (analyze(workspace), analyze(workspace));
    let (comparison, objections) = (compare(&before, &after), gate(&before, &after));
    if comparison.is_empty() && objections.is_empty() { Ok(()) } else { Err(format!("{objections:?} {comparison:?}")) }
}
