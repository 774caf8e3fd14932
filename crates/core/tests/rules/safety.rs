//! What safe fixes do to files as people write them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use whichagent_core::{Call, Contents, Fix, Fixes, Severity, Workspace, analyze, fix_all};

use crate::promises;

const FOLDER: &str = "project/.claude/agents";
const FILE: &str = "project/.claude/agents/a.md";
const START: &str = "---\nname: a\ndescription: Use when reviewing code\n";

fn alone(name: &str, contents: impl Into<Contents>) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.files.insert(format!("{FOLDER}/{name}"), contents.into());
    workspace
}

fn after(fixes: Fixes, text: &str) -> String {
    fix_all(&alone("a.md", text), fixes, |_| true).workspace.files[FILE].text().into()
}

fn fix_of(rule: &str, workspace: &Workspace) -> Option<Fix> {
    analyze(workspace).diagnostics().find(|it| it.rule == rule).unwrap_or_else(|| panic!("no {rule}")).fix.clone()
}

#[test]
fn text_above_the_frontmatter_moves_into_the_prompt_whole() {
    for above in ["# Reviewer\nNever edit CLAUDE.md\nFollow docs/style.md strictly", "First:\n```sh\nmake\n```\n- b.md"]
    {
        let fixed = after(Fixes::Safe, &format!("{above}\n{START}---\nReview.\n"));
        assert_eq!(fixed, format!("{START}---\n{above}\nReview.\n"));
    }
}

#[test]
fn a_path_above_the_frontmatter_becomes_a_comment() {
    let fixed = after(Fixes::Safe, &format!("**.claude/agents/a.md**\n\n```markdown\n{START}---\nReview.\n```\n"));
    assert_eq!(fixed, format!("---\n# **.claude/agents/a.md**\n{}---\nReview.\n", &START[4..]));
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
    let other_tools = alone("a.md", format!("\n{START}---\nBuild tools: webpack, Vite\n"));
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
        assert_eq!(fix_all(&workspace, Fixes::All, |_| true).workspace, workspace);
    }
}

#[test]
fn a_page_of_a_documentation_site_gets_no_name_from_a_safe_fix() {
    let workspace = alone("guide.md", "---\nid: guide\ndescription: How our agents work\n---\n# Guide\n");
    assert!(!fix_of("missing-name", &workspace).unwrap().safe);
}

#[test]
fn a_rename_says_what_the_agent_loses_by_it() {
    let workspace = alone("a.md", format!("{START}allowedTools: Read, mcp__*\n---\nReview.\n"));
    let analysis = analyze(&workspace);
    let diagnostic = analysis.diagnostics().find(|it| it.rule == "unknown-field").unwrap();
    assert!(diagnostic.help.as_ref().unwrap().contains("`mcp__*` grants nothing"));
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
            analysis.diagnostics().any(|it| it.message.contains("`NotebookEdit`") && it.message.contains("`Bash`"))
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
fn a_lone_cr_has_a_fix() {
    assert_eq!(after(Fixes::Safe, &format!("{START}---\nOne\rTwo\n")), format!("{START}---\nOne\nTwo\n"));
}

#[test]
fn only_western_text_is_offered_as_windows_1252() {
    let with_prompt = |bytes: &[u8]| alone("a.md", [START.as_bytes(), b"---\n", bytes].concat());
    let western = with_prompt(b"Revis\xe3o e corre\xe7\xe3o \x96 \x93j\xe1\x94");
    let converted = fix_of("wrong-encoding", &western).unwrap().apply(&western);
    assert!(converted.files[FILE].text().ends_with("Revisão e correção – “já”"));

    let (gbk, shift_jis, cyrillic) =
        (b"\xc9\xf3\xb2\xe9\xb4\xfa\xc2\xeb", b"\x83\x8c\x83r\x83\x85\x81[", b"\xea\xee\xe4");
    for bytes in [&gbk[..], shift_jis, cyrillic] {
        assert_eq!(fix_of("wrong-encoding", &with_prompt(bytes)), None);
    }
}

#[test]
fn a_file_that_a_fix_moves_keeps_its_origin() {
    let workspace = crate::support::opened(&[("shop/.claude/agent/a.md", &format!("{START}---\nGo.\n"))]);
    let origin = workspace.origins.get("project/.claude/agent/a.md");
    assert_eq!(fix_all(&workspace, Fixes::All, |_| true).workspace.origins.get(FILE), origin);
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
        let (before, fixed) = (analyze(&workspace), fix_all(&workspace, Fixes::Safe, |_| true).workspace);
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
