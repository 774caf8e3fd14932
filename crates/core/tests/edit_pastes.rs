//! What a pasted text is taken for, and the command that is copied back.

use std::collections::BTreeMap;
use std::process::Command;

use whichagent_core::edit::{self, Paste, PasteKind, Placed, Shell};
use whichagent_core::{FileOrigin, Severity, Source, Workspace, analyze};

use crate::support::{random, worded};

const JSON: &str = r#"{"a": {"description": "It's d", "prompt": "p"}}"#;
const PLAIN_JSON: &str = r#"{"a":{"description":"d","prompt":"p"}}"#;

fn with_args(args: &[&str]) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.args = args.iter().map(ToString::to_string).collect();
    workspace
}

fn paste_onto(workspace: &Workspace, text: &str) -> Placed {
    Paste::read(text).take(&analyze(workspace)).unwrap_or_else(|cause| panic!("{text}: {cause}"))
}

fn paste(text: &str) -> Workspace {
    assert!(matches!(Paste::read(text).kind(), PasteKind::Command | PasteKind::AgentsJson), "{text}");
    paste_onto(&Workspace::default(), text).workspace
}

fn refusal(text: &str) -> String {
    Paste::read(text).take(&analyze(&Workspace::default())).unwrap_err().to_string()
}

fn notes(text: &str) -> String {
    worded(&paste_onto(&Workspace::default(), text).notes).join(" ")
}

fn copy(workspace: &Workspace) -> String {
    edit::session_command(&analyze(workspace), Shell::Posix).text
}

#[test]
fn an_agent_with_a_slip_becomes_a_file_and_shows_its_error() {
    let slips = [
        "---\nname: a\ndescripton: d\n---\nP\n",
        "---\nName: a\ndescription: d\n---\nP\n",
        "---\nName: a\nDescription: d\n---\nP\n",
        "—\nname: a\ndescription: d\n—\nP\n",
        "--- name: a description: d tools: Read --- P",
        "name: a\ndescription: d\n\nP\n",
        "---\ndescription: d\n---\nRun claude -p hi\n",
        "# .claude/agents/a.md\n---\nname: a\ndescription: d\n---\nP\n",
        "```markdown\n---\nname: a\ndescription: d\n---\nP\n```\n",
    ];
    for text in slips {
        assert_eq!(Paste::read(text).kind(), PasteKind::Agent, "{text}");
        let Placed { workspace, file, .. } = paste_onto(&Workspace::default(), text);
        assert_eq!(workspace.files[file.name()].text(), text);
        assert_eq!(workspace.origins.get(file.name()), Some(&FileOrigin::Created));
        assert!(analyze(&workspace).diagnostics_in(&file).any(|it| it.severity == Severity::Error), "{text}");
    }
}

#[test]
fn a_pasted_agent_is_named_after_itself_and_overwrites_nothing() {
    let text = "---\r\nname: linter\r\ndescription: d\r\n---\r\n";
    let first = paste_onto(&Workspace::default(), text);
    assert_eq!(first.file.name(), "project/.claude/agents/linter.md");
    assert_eq!(paste_onto(&first.workspace, text).file.name(), "project/.claude/agents/linter-2.md");
    let climbing = paste_onto(&first.workspace, "---\nname: ../../x\ndescription: d\n---\n");
    assert_eq!(climbing.file.name(), "project/.claude/agents/new-agent.md");
}

#[test]
fn each_other_kind_of_text_is_told_apart() {
    let kinds = [
        ("Write each file like this:\n\n---\nname: a\ndescription: d\n---\n", PasteKind::HoldsAgent),
        (r#"{"permissions": {"deny": ["Bash(git push *)"]}}"#, PasteKind::Settings),
        ("name: CI\njobs:\n  a:\n    steps:\n      - run: claude -p hi\n", PasteKind::Command),
        ("claude is good at this, isn't it", PasteKind::Text),
        ("npm install -g @anthropic-ai/claude-code", PasteKind::Text),
        ("sudo chown claude -R .", PasteKind::Text),
        ("", PasteKind::Text),
    ];
    for (text, kind) in kinds {
        assert_eq!(Paste::read(text).kind(), kind, "{text}");
    }
    assert_eq!(paste_onto(&Workspace::default(), kinds[1].0).file.name(), "project/.claude/settings.json");
}

#[test]
fn a_command_is_read_as_people_paste_it() {
    let posix = format!("claude --agents '{}' --model haiku", JSON.replace('\'', r"'\''"));
    let forms = [
        posix.clone(),
        format!("```bash\r\n# Run it\r\n$ {}\r\n```\r\n", posix.replace(" --", " \\\r\n  --")),
        format!("git diff | {posix} > out.txt"),
        format!("claude --agents @'\n{JSON}\n'@ `\n --model haiku"),
    ];
    for form in forms {
        assert_eq!(paste(&form).args, ["--agents", JSON, "--model", "haiku"], "{form}");
    }
    assert_eq!(paste(JSON).args, ["--agents", JSON]);
}

#[test]
fn a_pasted_command_sets_the_kind_of_session_and_its_variables() {
    for prelude in [
        "CLAUDE_CODE_SUBAGENT_MODEL=haiku ",
        "export CLAUDE_CODE_SUBAGENT_MODEL='haiku'\n",
        "$env:CLAUDE_CODE_SUBAGENT_MODEL = \"haiku\"; ",
    ] {
        let workspace = paste(&format!("{prelude}claude -p 'Review it'"));
        assert_eq!((workspace.interactive, &workspace.args[..]), (false, &["Review it".to_owned()][..]));
        assert_eq!(workspace.env["CLAUDE_CODE_SUBAGENT_MODEL"], "haiku");
    }
}

#[test]
fn a_pasted_command_keeps_the_agents_that_it_does_not_replace() {
    let workspace = with_args(&["--agents", JSON, "--model", "opus", "--plugin-dir", "kit"]);
    let next = paste_onto(&workspace, "claude --effort low --plugin-dir box").workspace;
    assert_eq!(next.args, ["--effort", "low", "--plugin-dir", "box", "--agents", JSON]);
}

#[test]
fn a_command_that_cannot_be_read_names_the_cause() {
    let causes = [
        ("claude --agents '{", "quote"),
        ("claude --agents \"$(cat a.json)\"", "JSON itself"),
        ("claude --agents ‘{}’", "typographic"),
        ("claude —model opus", "typographic"),
        ("claude\u{a0}--model opus", "no-break"),
        ("claude -p --allowedTools Bash(git:*)", "needs quotes"),
        ("claude --resume <session-id>", "`<session-id>`"),
        ("claude -p <<EOF\nhi", "heredoc"),
        ("claude mcp add db -- db-server", "starts no session"),
    ];
    for (command, cause) in causes {
        let error = refusal(command);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn other_text_is_no_command() {
    for text in
        ["claude", "Ask claude - it knows", "---\nname: a\n---\nclaude -p hi", r#"{"model": "haiku"}"#, "model: claude"]
    {
        assert!(!matches!(Paste::read(text).kind(), PasteKind::Command | PasteKind::AgentsJson), "{text}");
    }
}

#[test]
fn a_prompt_after_a_list_of_tools_stays_a_prompt() {
    let workspace = paste(r#"claude --disallowedTools Edit -p "Check the Bash scripts""#);
    let analysis = analyze(&workspace);
    let tools = &analysis.conversation().tools;
    assert!(tools.has("Bash") && !tools.has("Edit"));
    assert_eq!(copy(&workspace), "claude -p 'Check the Bash scripts' --disallowedTools Edit");
}

#[test]
fn the_session_is_found_whatever_stands_around_it() {
    let frames = [
        "OUT=$(%)",
        "run: %",
        "      - run: %",
        "- name: Review\n  run: |\n    set -e\n    %\n",
        "- run: >\n    %\n",
        "timeout 600 %",
        "sudo -u claude nice -n 5 %",
        "#!/usr/bin/env bash\nset -euo pipefail\n# It's a review\ncd \"$(dirname \"$0\")\"\n%\n",
        "%; echo done",
        "%|jq",
        "%>out",
        "%\njq -r .result",
        "if ! % 2>&1; then exit 1; fi",
        "for f in *.rs; do\n  cat \"$f\" | %\ndone",
        "claude --version && %",
        "set -e\nX=1\ncommand -v claude >/dev/null || exit 1\n%",
        "select x in a b; do break; done\n%",
        "me@box:~/app$ %\nI've found (2) bugs",
        "Here's how:\n\n```sh\nnpm i -g @anthropic-ai/claude-code\n```\n\nThen:\n\n```sh\n%\n```\n",
        "cat <<EOF | %\nIt's late\nEOF",
    ];
    let flags = format!("-p hi --model haiku --agents '{PLAIN_JSON}'");
    let programs = ["claude", "npx -y @anthropic-ai/claude-code@latest", "~/.local/bin/claude", "\"$HOME/bin/claude\""];
    let commands = frames.iter().map(|frame| frame.replace('%', &format!("claude {flags}")));
    let others = programs.iter().map(|program| format!("{program} {flags}"));
    for text in commands.chain(others).chain([format!("bash -lc \"claude {}\"", flags.replace('"', "\\\""))]) {
        let workspace = paste(&text);
        assert_eq!(workspace.args, ["hi", "--model", "haiku", "--agents", PLAIN_JSON], "{text}");
        assert!(!workspace.interactive && analyze(&workspace).starts(), "{text}");
    }
    assert!(notes("git diff | claude -p hi").contains("Only the `claude` command is kept"));
    assert!(notes("claude -p a\nclaude -p b").contains("2 times"));
    assert_eq!(notes("export X=1\nclaude -p \"hi\""), "");
}

#[test]
fn a_prompt_that_the_shell_fills_in_is_copied_back_whole() {
    let (heredoc, word) = ("<<EOF\nReview $FILE, it's \\$5!\nEOF", r#"'Review '"$FILE"', it'\''s $5!'"#);
    for script in [
        format!("claude -p {heredoc}"),
        heredoc.replacen("<<EOF", "cat <<EOF | claude -p", 1),
        format!("P=$(cat {heredoc}\n)\nclaude -p \"$P\""),
        format!("read -r -d '' P {heredoc}\nclaude -p \"$P\""),
        format!("P={word}\nclaude -p <<< \"$P\""),
    ] {
        assert_eq!(copy(&paste(&script)), format!("claude -p {word}"), "{script}");
        assert!(notes(&script).contains("The shell fills in"), "{script}");
    }
    assert_eq!(copy(&paste("A=a\nclaude -p \"$(cat <<EOF\n$A $B\nEOF\n)\"")), r#"claude -p 'a'' '"$B""#);
    assert_eq!(paste("claude -p <<EOF\n- one\n- two\nEOF").args, ["--", "- one\n- two"]);
}

#[test]
fn redirections_hide_no_flag_and_a_heredoc_is_the_prompt() {
    assert_eq!(paste("claude -p < diff.txt --model haiku").args, ["--model", "haiku"]);
    assert_eq!(paste("claude -p --tools Read <<'EOF'\nIt's late\nEOF").args, ["It's late", "--tools", "Read"]);
}

#[test]
fn a_variable_that_the_script_sets_is_filled_in() {
    let scripts = [
        format!("AGENTS='{PLAIN_JSON}'\nclaude --agents \"$AGENTS\""),
        format!("claude --agents \"$(cat <<'EOF'\n{PLAIN_JSON}\nEOF\n)\""),
        format!("A=$(cat <<EOF\n{PLAIN_JSON}\nEOF\n)\nFLAG='--agents'\nclaude $FLAG \"${{A}}\""),
        format!("read -r -d '' A <<'EOF'\n{PLAIN_JSON}\nEOF\nclaude --agents \"$A\""),
        format!("    claude --agents @'\n    {PLAIN_JSON}\n    '@\n"),
        format!("$a = '{PLAIN_JSON}'\n& claude.exe `\n --agents $a"),
    ];
    for script in scripts {
        assert_eq!(paste(&script).args, ["--agents", PLAIN_JSON], "{script}");
    }
    let step = "env:\n  ANTHROPIC_MODEL: haiku\n  KEY: ${{ secrets.KEY }}\nrun: claude -p hi";
    assert_eq!(copy(&paste(step)), "ANTHROPIC_MODEL=haiku KEY=\"$KEY\" claude -p hi");
}

#[test]
fn a_value_that_only_the_shell_knows_is_not_checked_and_comes_back_as_written() {
    let commands = [
        "claude -p --permission-mode \"$MODE\"",
        "MODE=plan\nif ci; then MODE=dontAsk; fi\nclaude -p --permission-mode \"$MODE\"",
        "[ -n \"$CI\" ] && MODE=plan\nclaude -p --permission-mode=\"$MODE\"",
    ];
    for command in commands {
        let workspace = paste(command);
        assert!(analyze(&workspace).starts(), "{command}");
        assert!(notes(command).contains("`\"$MODE\"`, so that is not checked"), "{command}");
        assert_eq!(copy(&workspace), "claude -p --permission-mode \"$MODE\"");
    }
    let unknown = analyze(&paste("ANTHROPIC_MODEL=$M claude --tools \"$TOOLS\""));
    assert_eq!(unknown.digest(), analyze(&Workspace::default()).digest());
}

#[test]
fn a_second_command_replaces_the_variables_of_the_first_and_says_so() {
    let second = paste_onto(&paste("X=1 claude -p"), "claude --model opus");
    assert_eq!(second.workspace, with_args(&["--model", "opus"]));
    assert_eq!(worded(&second.notes), ["Removed `X`, which this command does not set."]);
    assert!(notes("ANTHROPIC_MODEL=haiku\nclaude -p").contains("without `export`"));
}

#[test]
fn a_file_joins_the_agents_of_the_session_in_a_copied_command() {
    let mut workspace = paste(&format!("X=1 claude -p hi --agents '{PLAIN_JSON}'"));
    workspace.files.insert("project/.claude/agents/b.md".into(), "---\nname: b\ndescription: d\n---\nP".into());
    let analysis = analyze(&workspace);
    let copied = paste(&edit::as_command(analysis.winner("b").unwrap(), Shell::Posix).unwrap().text);
    assert_eq!(
        analyze(&copied).agents_in(Source::AgentsFlag).map(|agent| agent.name()).collect::<Vec<_>>(),
        ["a", "b"]
    );
    assert_eq!((copied.env, copied.interactive, &*copied.args[0]), (workspace.env, false, "hi"));
}

#[test]
fn a_command_copied_for_powershell_is_read_back() {
    let mut workspace = with_args(&["--agents", JSON, "--add-dir", r"C:\my kit", "--name", "it’s $5"]);
    workspace.env.insert("ANTHROPIC_MODEL".into(), "haiku".into());
    assert_eq!(paste(&edit::session_command(&analyze(&workspace), Shell::PowerShell).text), workspace);
}

#[test]
fn a_copied_command_names_what_it_would_run_and_paths_that_are_made_up() {
    let mut workspace = paste("claude -p \"$(cat prompt.md)\"");
    edit::set_flag(&mut workspace, "--plugin-dir", Some("{root}/plugins/kit"));
    let copied = edit::session_command(&analyze(&workspace), Shell::Posix);
    assert_eq!(copied.text, "claude -p \"$(cat prompt.md)\" --plugin-dir '../plugins/kit'");
    assert!(
        copied.notes[0].to_string().contains("runs `cat prompt.md`")
            && copied.notes[1].to_string().contains("`../plugins/kit`")
    );
}

#[test]
fn hard_input_gets_an_answer() {
    let doubling = format!("A=aaaaaaaa\n{}claude -p \"$A\"", "A=$A$A\n".repeat(60));
    assert!(notes(&doubling).contains("not checked"));
    let long = format!("claude -p '{}'", "x".repeat(300_000));
    let deep = format!("claude -p {}", "$(".repeat(500));
    for (text, cause) in [(long, "256 KiB"), (deep, "too complex")] {
        let error = refusal(&text);
        assert!(error.contains(cause), "{error}");
    }
}

/// What `claude` is started with, when a real shell runs a script.
#[derive(Debug, PartialEq)]
struct Started {
    args: Vec<String>,
    env: BTreeMap<String, String>,
}

/// `claude` is a function that prints two exported variables and its arguments. `None` without that shell.
fn run_in(shell: &str, script: &str) -> Option<Started> {
    const STAND_IN: &str = r#"claude() { printf '%s\0' "$(printenv T_ONE)" "$(printenv T_TWO)" "$@"; }"#;
    let mut command = Command::new(shell);
    command.env_clear().envs([("PATH", "/usr/bin:/bin"), ("HOME", "/home/a b"), ("MODE", "plan"), ("LANG", "C.UTF-8")]);
    let Ok(output) = command.args(["-f", "-c", &format!("{STAND_IN}\n{script}")]).output() else {
        eprintln!("skipped: {shell} is not installed");
        return None;
    };
    assert!(output.status.success(), "{shell}: {script}\n{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let mut fields = printed.split_terminator('\0').map(String::from);
    let env = ["T_ONE", "T_TWO"].into_iter().map(String::from).zip(fields.by_ref()).collect();
    Some(Started { args: fields.collect(), env })
}

#[test]
fn a_command_that_is_pasted_edited_and_copied_gives_bash_and_zsh_the_same_but_for_the_edit() {
    let original = r#"export T_ONE='a "b"'
WHO="O'Neil"
T_TWO=$MODE claude -p "Ask $WHO about $MODE: costs \$5, ≠ \`x\` !!" --permission-mode "$MODE" \
  --add-dir ~/kit "$HOME/box" --allowedTools 'Bash(git diff *)' --agents "$(cat <<'JSON'
{"first": {"description": "It's 1) the first", "prompt": "Say \"$HOME\"\n"},
 "second": {"description": "The second", "prompt": "p", "model": "haiku"}}
JSON
)""#;
    let mut workspace = paste(original);
    let edited = edit::flag_value(&workspace, "--agents").unwrap().replace("haiku", "opus");
    edit::set_flag(&mut workspace, "--agents", Some(&edited));
    let analysis = analyze(&workspace);
    let copied = edit::as_command(analysis.winner("second").unwrap(), Shell::Posix).unwrap().text;
    for shell in ["bash", "zsh"] {
        let Some(expected) = run_in(shell, &original.replace("haiku", "opus")) else { continue };
        assert_eq!((expected.args.len(), &*expected.env["T_TWO"]), (11, "plan"));
        assert_eq!(run_in(shell, &copied).unwrap(), expected, "{shell}: {copied}");
    }
}

#[test]
fn any_text_in_a_session_stays_text_in_bash_and_zsh_and_is_pasted_back() {
    let pieces: Vec<&str> =
        "'|\"|\\|\n|\t| |$(echo x)|`echo x`|$MODE|*|{a,b}|!|#|=|;|é|’|a|\u{1b}[201~|\u{3}|\r|<<|(|%"
            .split('|')
            .collect();
    random::for_any(60, |random| {
        let mut text = || (0..random.usize(0..8)).map(|_| *random.choice(&pieces).unwrap()).collect::<String>() + ".";
        let mut workspace = with_args(&[&text(), "--name", &text()]);
        workspace.env = ["T_ONE", "T_TWO"].map(|name| (name.into(), text())).into();
        let copied = copy(&workspace);
        assert!(!copied.contains(['\u{1b}', '\u{3}', '\r']), "{copied:?}");
        for started in ["bash", "zsh"].iter().filter_map(|shell| run_in(shell, &copied)) {
            assert_eq!((&started.args, &started.env), (&workspace.args, &workspace.env), "{copied}");
        }
        assert_eq!(paste(&copied), workspace, "{copied}");
    });
}

#[test]
fn a_forged_mark_cannot_add_a_command() {
    let forged = ["{shell:a; echo b}", "{shell:a #}", "{shell:a\necho b}", "{shell:>&2}", "{shell:'}"];
    if let Some(started) = run_in("bash", &copy(&with_args(&forged))) {
        assert_eq!(started.args, forged);
    }
}
