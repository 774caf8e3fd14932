//! What safe fixes do to files as people write them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde_json::json;
use whichagent_core::permissions::Outcome;
use whichagent_core::{Call, Contents, Fix, Fixes, Severity, ToolUse, Workspace, analyze, fix_all};

use crate::support::promises;

const FOLDER: &str = "project/.claude/agents";
const FILE: &str = "project/.claude/agents/a.md";
const START: &str = "---\nname: a\ndescription: Use when reviewing code\n";
const SETTINGS: &str = "project/.claude/settings.json";

fn alone(name: &str, contents: impl Into<Contents>) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.files.insert(format!("{FOLDER}/{name}"), contents.into());
    workspace
}

fn after(fixes: Fixes, text: &str) -> String {
    fix_all(&analyze(&alone("a.md", text)), fixes, |_| true).workspace.files[FILE].text().into()
}

fn fix_of(rule: &str, workspace: &Workspace) -> Option<Fix> {
    analyze(workspace).diagnostics().find(|it| it.rule == rule).unwrap_or_else(|| panic!("no {rule}")).fix.clone()
}

#[test]
fn text_above_the_frontmatter_moves_into_the_prompt_whole() {
    for above in ["# Reviewer\nNever edit CLAUDE.md\nFollow docs/style.md strictly", "First:\n```sh\nmake\n```\n- b.md"]
    {
        let fixed = after(Fixes::All, &format!("{above}\n{START}---\nReview.\n"));
        assert_eq!(fixed, format!("{START}---\n{above}\nReview.\n"));
    }
}

#[test]
fn a_path_above_the_frontmatter_becomes_a_comment() {
    let fixed =
        after(Fixes::Safe, &format!("**.claude/agents/a.md**\n\n```markdown\n{START}tools: Read\n---\nReview.\n```\n"));
    assert_eq!(fixed, format!("---\n# **.claude/agents/a.md**\n{}tools: Read\n---\nReview.\n", &START[4..]));
}

#[test]
fn an_indented_field_is_unindented() {
    for (written, meant) in [
        ("  tools: Read\n", "tools: Read\n"),
        ("    tools:\n      - Read\n    model: haiku\n", "tools:\n      - Read\nmodel: haiku\n"),
        ("\tallowed-tools: Read\n", "tools: Read\n"),
        ("tools:\n  - Read\n  model: haiku\n", "tools:\n  - Read\nmodel: haiku\n"),
    ] {
        assert_eq!(
            after(Fixes::Safe, &format!("{START}{written}---\nReview.\n")),
            format!("{START}{meant}---\nReview.\n")
        );
    }
}

#[test]
fn a_file_is_not_made_to_load_past_a_limit_that_it_would_not_keep() {
    for limit in [
        "---\ntools: Read\n",
        "---\nAllowed tools: Read, Grep\n",
        "readonly: true\n---\n",
        "tools: Read\nmemory: user\n---\n",
    ] {
        let workspace = alone("a.md", format!("\n{START}{limit}Review.\n"));
        assert!(!fix_of("text-before-frontmatter", &workspace).unwrap().safe, "{limit}");
    }
    let other_tools = alone("a.md", format!("\n{START}tools: Read\n---\nBuild tools: webpack, Vite\n"));
    assert!(fix_of("text-before-frontmatter", &other_tools).unwrap().safe);
}

#[test]
fn a_document_that_shows_a_template_is_no_agent() {
    let template = "```markdown\n---\nname: my-agent\ndescription: When to use it\n---\nPrompt\n```\n";
    for (name, text) in [
        ("README.md", format!("# Our agents\n\n- a.md\n- b.md\n\nTemplate:\n{template}")),
        ("guide.md", format!("# Guide\n\nWrite this file:\n\n{template}\nThen restart.\n")),
    ] {
        let workspace = alone(name, text);
        assert_eq!(analyze(&workspace).diagnostics().map(|it| it.rule).collect::<Vec<_>>(), ["not-an-agent"]);
        assert_eq!(fix_all(&analyze(&workspace), Fixes::All, |_| true).workspace, workspace);
    }
}

#[test]
fn a_page_of_a_documentation_site_gets_no_name_from_a_safe_fix() {
    let workspace = alone("routing.md", "---\nid: routing\ndescription: How our agents work\n---\n# Routing\n");
    assert!(!fix_of("missing-name", &workspace).unwrap().safe);
}

#[test]
fn a_rename_says_what_the_agent_loses_by_it() {
    let workspace = alone("a.md", format!("{START}allowedTools: Read, mcp__*\n---\nReview.\n"));
    let analysis = analyze(&workspace);
    let diagnostic = analysis.diagnostics().find(|it| it.rule == "unknown-field").unwrap();
    assert!(diagnostic.help.as_ref().unwrap().to_string().contains("`mcp__*` grants nothing"));
    assert!(!diagnostic.fix.as_ref().unwrap().safe);

    let refused = alone("a.md", format!("{START}allowed-tools: read, grep\n---\nReview.\n"));
    assert!(!fix_of("unknown-field", &refused).unwrap().safe);
}

#[test]
fn a_read_only_agent_with_disallowed_tools_gets_that_list_extended() {
    for (list, extended) in [
        (" Write, Edit # no changes", " Write, Edit, NotebookEdit # no changes"),
        (" [\"Write\", \"Edit\"]", " [\"Write\", \"Edit\", \"NotebookEdit\"]"),
        ("\n  - Write\n  - Edit # too", "\n  - Write\n  - Edit # too\n  - NotebookEdit"),
    ] {
        let file =
            |list| format!("---\nname: a\ndescription: A read-only adviser\ndisallowedTools:{list}\n---\nAdvise.\n");
        let analysis = analyze(&alone("a.md", file(list)));
        assert!(
            analysis.diagnostics().any(
                |it| it.message.to_string().contains("`NotebookEdit`") && it.message.to_string().contains("`Bash`")
            )
        );
        assert_eq!(after(Fixes::All, &file(list)), file(extended));
    }
}

#[test]
fn a_dialogue_joins_its_description_as_the_author_wrote_it() {
    let dialogue = r#"user: "It's late"\nassistant: "I'll check"\n</example>"#;
    for description in [r"Examples:\n<example>\nContext: A diff", r"'Examples:\n<example>\nContext: A diff'"] {
        let safely_fixed =
            after(Fixes::Safe, &format!("---\nname: a\ndescription: {description}\n{dialogue}\n---\nGo.\n"));
        let analysis = analyze(&alone("a.md", after(Fixes::All, &safely_fixed)));
        let meant = format!("{}\n{dialogue}", description.trim_matches('\'')).replace(r"\n", "\n");
        assert_eq!(analysis.winner("a").unwrap().description(), meant);
    }
}

#[test]
fn twenty_thousand_repeated_keys_are_all_mended() {
    let repeated = "model: haiku\nmaxTurns: 5\n";
    let fixed = after(Fixes::Safe, &format!("{START}{}---\nReview.\n", repeated.repeat(10_000)));
    assert!(fixed == format!("{START}{repeated}---\nReview.\n"), "{} bytes are left", fixed.len());
}

#[test]
fn damaged_fields_get_no_fix_that_misses_or_loses_words() {
    for fields in [
        "tools: [\"LS\", \0\"WebSearch\"]",
        "memory: \rProject\ncolor: \"a",
        "disallowedTools:\n  - Web*\n:\t  - Read\ndescription: A read-only reviewer",
        "disallowedTools: Bash(rm, Web*\ndescription: A read-only reviewer",
        "model: haiku # cheap\n: stray words\nmodel: haiku # cheap",
    ] {
        assert_eq!(promises::check(&alone("a.md", format!("{START}{fields}\n---\nReview.\n"))), Ok(()));
    }
}

#[test]
fn a_lone_cr_has_a_fix() {
    assert_eq!(after(Fixes::Safe, &format!("{START}---\nOne\rTwo\n")), format!("{START}---\nOne\nTwo\n"));
}

#[test]
fn no_encoding_is_guessed() {
    let (western, polish, gbk) = (b"Revis\xe3o e corre\xe7\xe3o", b"Sprawd\x9f", b"\xc9\xf3\xb2\xe9\xb4\xfa\xc2\xeb");
    for bytes in [&western[..], polish, gbk] {
        assert_eq!(fix_of("wrong-encoding", &alone("a.md", [START.as_bytes(), b"---\n", bytes].concat())), None);
    }
}

fn loads_after(fixes: Fixes, text: &str) -> bool {
    analyze(&alone("a.md", after(fixes, text))).agents_in(FILE).any(|agent| agent.loads())
}

#[test]
fn a_safe_fix_loads_a_file_only_with_the_access_that_is_written() {
    let file = |fields: &str| format!("\n{START}{fields}\n---\nReview.\n");
    for fields in ["tools: Read, Bash", "tools: '*'", "allowed-tools: Read", "tools: Read\nversion: 2"] {
        assert!(loads_after(Fixes::Safe, &file(fields)), "{fields}");
    }
    for fields in [
        "model: haiku",
        "disallowedTools: Write",
        "permission:\n  edit: deny\n  bash: deny",
        "tools: Read, Bash\npermission:\n  bash: deny",
        "tools: Read, Bash\nreadonly: true",
        "tools: Read, Bash\nsandbox_mode: read-only",
        "tools: Read, Bash(git diff *)",
        "tools: Read\nenabled: false",
        "tools: Read\n# Deprecated since May",
        "tools: Bash\nmaxTurns: few",
        "and runs on\npermission:\n  bash: deny\ntools: Bash",
    ] {
        assert!(!loads_after(Fixes::Safe, &file(fields)) && loads_after(Fixes::All, &file(fields)), "{fields}");
    }
}

#[test]
fn no_safe_fix_revives_an_agent_that_a_note_puts_out_of_use() {
    let file = |above: &str, fault: &str| format!("{above}\n{START}tools: Read\n{fault}---\nReview.\n");
    for fault in ["", "hooks: []\n"] {
        for note in ["<!-- DISABLED: do not use -->", "# Nicht verwenden", "停用", "Replaced-by: b.md", "<!-- off -->"]
        {
            assert!(!loads_after(Fixes::Safe, &file(note, fault)), "{note}");
        }
    }
    for above in ["", "# A agent", "<!-- File: a.md -->", "```markdown"] {
        assert!(loads_after(Fixes::Safe, &file(above, "")), "{above}");
    }
}

#[test]
fn the_prompt_keeps_the_fences_of_its_own_code_blocks() {
    for prompt in ["Run:\n```sh\nls\n```\n", "```\nls\n```\nRun that.\n", "Run:\n~~~\nls\n~~~\n", "````\n```\n````\n"] {
        let sound = format!("{START}---\n{prompt}");
        assert_eq!(after(Fixes::All, &format!("```markdown\n{sound}")), sound);
        assert_eq!(after(Fixes::All, &format!("`````markdown\n{sound}`````\n")), sound);
    }
    let prompt = "Run:\n```sh\nls\n```\n";
    for wrapped in [format!("```md\n{START}---\n{prompt}```\n"), format!("```yaml\n{START}---\n```\n{prompt}")] {
        assert_eq!(after(Fixes::All, &wrapped), format!("{START}---\n{prompt}"));
    }
    assert_eq!(after(Fixes::All, &format!("{START}```\nls\n```\n")), format!("{START}---\n```\nls\n```\n"));
}

#[test]
fn a_mended_deny_rule_denies_what_it_names() {
    for (dead, mended, tried) in [
        ("Bash(find:* -exec rm:*)", "Bash(find * -exec rm *)", "find . -exec rm {} +"),
        ("Bash(find * -exec rm:*)", "Bash(find * -exec rm *)", "find . -exec rm {} +"),
        ("Bash(command:git:* push:*)", "Bash(git * push *)", "git -C . push origin"),
        ("Bash(rm -rf /*:*)", "Bash(rm -rf /*)", "rm -rf /tmp/x"),
        ("Write(/etc/hosts)", "Edit(//etc/hosts)", "Write /etc/hosts"),
        ("Glob($HOME/.ssh/**)", "Read(~/.ssh/**)", "Read ~/.ssh/id"),
        ("Read(file_path:/etc/passwd)", "Read(//etc/passwd)", "Read /etc/passwd"),
        (r"Write(C:\keys\**)", "Edit(//c/keys/**)", r"Write C:\keys\a"),
        (r"Read(.\keys\**)", "Read(./keys/**)", "Read keys/a"),
    ] {
        let mut workspace = Workspace::default();
        let settings = |rule: &str| json!({ "permissions": { "deny": [rule] } }).to_string();
        workspace.files.insert(SETTINGS.into(), settings(dead).into());
        let fix = analyze(&workspace).diagnostics().find_map(|it| it.fix.clone()).expect(dead);
        let fixed = analyze(&fix.apply(&workspace));
        assert_eq!(fixed.text(SETTINGS), settings(mended));
        assert_eq!(fixed.permissions().decide(&ToolUse::typed(tried).unwrap()).outcome, Outcome::Denied, "{mended}");
    }
}

#[test]
fn a_page_among_agents_is_a_hint_and_a_bare_prompt_is_an_error() {
    let findings = |name: &str, text: &str| {
        let mut workspace = alone(name, text);
        workspace.files.insert(FILE.into(), format!("{START}---\nReview.\n").into());
        let analysis = analyze(&workspace);
        let own = analysis.diagnostics_in(format!("{FOLDER}/{name}"));
        own.map(|it| (it.rule, it.fix.is_some())).collect::<Vec<_>>()
    };
    for (name, text) in [
        ("REGISTRY.md", "# Agent REGISTRY\n\n| task | agent |\n|---|---|\n\nUse `a`. You are free to add rows.\n"),
        ("index.md", "Which agent does what.\n"),
        ("routing.md", "# Routing\n\nFirst the planner runs, and then `a`.\n"),
        ("style-guide.md", "---\ntitle: Style\ndescription: How we write\n---\nBe brief.\n"),
        ("writing.md", "# Writing agents\n\nBegin so:\n\n```\nYou are a reviewer.\n```\n"),
    ] {
        assert_eq!(findings(name, text), [("not-an-agent", false)], "{name}");
    }
    for (name, text) in [
        ("SECURITY.md", "# Security\n\nYou are an auditor.\n"),
        ("code-reviewer.md", "# Code reviewer\n\nReview each diff.\n"),
        ("triage.md", "Sort each new issue.\n"),
    ] {
        assert_eq!(findings(name, text), [("missing-frontmatter", true)], "{name}");
    }
}

#[test]
fn another_assistants_tools_keep_their_meaning() {
    let file = |list: &str| format!("{START}{list}\n---\nReview.\n");
    for (foreign, ours, is_anything_lost) in [
        ("tools: ['codebase', 'fetch']", "tools: ['Read', 'Grep', 'Glob', 'WebFetch']", false),
        ("tools:\n  - edit/editFiles", "tools:\n  - Read\n  - Edit\n  - Write", false),
        ("tools: read, search, codebase, usages", "tools: Read, Grep, Glob", false),
        ("tools: fetch", "tools: WebFetch", false),
        ("tools: changes, fetch", "tools: changes, Read, WebFetch", true),
        ("tools: Read, azure-mcp/search, vscode/runCommand", "tools: Read, azure-mcp/search, vscode/runCommand", true),
        ("tools: Read, Bash, git", "tools: Read, Bash", false),
        ("tools: Read, git", "tools: Read, git", true),
        ("disallowedTools: editFiles", "disallowedTools: Edit, Write", false),
    ] {
        let fixed = after(Fixes::All, &file(foreign));
        assert_eq!(fixed, file(ours));
        let is_reported = analyze(&alone("a.md", fixed)).diagnostics().any(|it| it.rule == "unknown-tool");
        assert_eq!(is_reported, is_anything_lost, "{foreign}");
    }
}

#[test]
fn a_models_fix_names_one_that_is_on_offer() {
    for (written, offered) in [
        ("Claude Sonnet 4", "sonnet"),
        ("Claude Opus 4", "opus"),
        ("Claude Opus 4.1", "opus"),
        ("claude-3.5-sonnet", "sonnet"),
        ("Claude Sonnet 4.6 (copilot)", "claude-sonnet-4-6"),
        ("Claude Haiku 4.5", "claude-haiku-4-5-20251001"),
        ("gpt-4o", "inherit"),
        ("gemini-2.5-pro", "inherit"),
    ] {
        let file = |model: &str| format!("{START}model: {model}\n---\nReview.\n");
        let workspace = alone("a.md", file(written));
        let fix = fix_of("unknown-model", &workspace).unwrap();
        assert_eq!((fix.safe, fix.apply(&workspace).files[FILE].text()), (false, &*file(offered)));
    }
}

#[test]
fn a_file_that_a_fix_moves_keeps_its_origin() {
    let workspace = crate::support::opened(&[("shop/.claude/agent/a.md", &format!("{START}---\nGo.\n"))]);
    let origin = workspace.origins.get("project/.claude/agent/a.md");
    assert_eq!(fix_all(&analyze(&workspace), Fixes::All, |_| true).workspace.origins.get(FILE), origin);
}

fn markdown_files(folder: &Path, files: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            markdown_files(&entry.path(), files);
        } else if entry.file_type().unwrap().is_file() && entry.path().extension().is_some_and(|it| it == "md") {
            files.push(entry.path());
        }
    }
}

/// Puts every Markdown file below `WHICHAGENT_COLLECTIONS`, documents too, alone in an agents folder.
#[test]
fn whole_collections_keep_the_promises() {
    let Ok(folder) = env::var("WHICHAGENT_COLLECTIONS") else {
        io::stderr().write_all(b"skipped: whole collections, as WHICHAGENT_COLLECTIONS names no folder\n").unwrap();
        return;
    };
    let mut files = Vec::new();
    markdown_files(Path::new(&folder), &mut files);
    let (mut changed, mut broken) = (0, Vec::new());
    for path in &files {
        let workspace = alone(&path.file_name().unwrap().to_string_lossy(), fs::read(path).unwrap());
        let (before, fixed) = (analyze(&workspace), fix_all(&analyze(&workspace), Fixes::Safe, |_| true).workspace);
        if fixed == workspace {
            continue;
        }
        changed += 1;
        broken.extend(promises::check(&workspace).err().map(|why| format!("{}: {why:.400}", path.display())));
        let has_error = before.diagnostics().any(|it| it.severity == Severity::Error);
        let after = analyze(&fixed);
        for agent in after.winners().filter(|it| has_error && it.file().is_some()) {
            println!("comes to load: {} with {:?}", path.display(), agent.launch(&Call::default()).tools.granted);
        }
    }
    println!("safe fixes change {changed} of {} files", files.len());
    assert!(!files.is_empty() && broken.is_empty(), "{}", broken.join("\n"));
}
