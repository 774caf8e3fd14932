//! `lsp`, through the protocol and through Neovim.

mod editor;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::{A, Disk, agent, run, typo};
use editor::Editor;

const USERS: &str = "home/.claude/agents/a.md";
const SETTINGS: &str = "project/.claude/settings.json";
const CONFIG: &str = "project/whichagent.toml";
const TYPO: &[&str] = &["unknown-field"];

/// What VS Code and Neovim can do.
fn rich() -> Value {
    let edits = json!({ "documentChanges": true, "resourceOperations": ["rename"], "changeAnnotationSupport": {} });
    json!({ "workspace": { "workspaceEdit": edits }, "textDocument": { "hover": { "contentFormat": ["markdown"] } } })
}

fn actions(editor: &mut Editor, path: &str, only: Value) -> Vec<Value> {
    let mut params = editor.whole(path);
    params["context"] = json!({ "diagnostics": [], "only": only });
    editor.ask("textDocument/codeAction", params).as_array().unwrap().clone()
}

#[test]
fn findings_follow_the_unsaved_text_and_then_the_disk_again() {
    let disk = Disk::new(&[(A, &typo("a"))]);
    let mut editor = Editor::plain(&disk);
    let found = editor.expect(A, TYPO);
    assert_eq!(found[0]["range"]["start"], json!({ "line": 3, "character": 0 }));
    editor.type_in(A, &agent("a", ""));
    editor.expect(A, &[]);
    for key in 0..300 {
        editor.type_in(A, &agent("a", &format!("maxTurns: {}\n", key + 1)));
    }
    editor.type_in(A, &agent("a", "model: sonet\n"));
    editor.expect(A, &["unknown-model"]);
    editor.close(A);
    editor.expect(A, TYPO);
    editor.ask("shutdown", Value::Null);
    assert_eq!(editor.exit(), 0);
}

#[test]
fn an_unsaved_file_counts_for_the_others() {
    let disk = Disk::new(&[(A, &agent("a", "model: sonet\n"))]);
    let mut editor = Editor::plain(&disk);
    editor.expect(A, &["unknown-model"]);
    editor.type_in(CONFIG, "[[ignore]]\nrule = 'unknown-model'\n");
    editor.expect(A, &[]);
    editor.type_in(SETTINGS, r#"{"permissions": {"deny": ["Agent(a)"]}}"#);
    let denied = editor.expect(A, &["denied-agent"]);
    assert_eq!(editor.path(&denied[0]["relatedInformation"][0]["location"]["uri"]), SETTINGS);
    editor.close(SETTINGS);
    editor.expect(A, &[]);
    editor.type_in(CONFIG, "claude_code = 1");
    editor.expect(CONFIG, &["broken-config"]);

    let new = "project/.claude/agents/new folder/é #1.md";
    editor.type_in(new, &typo("b"));
    editor.expect(new, TYPO);
    editor.close(new);
    editor.expect(new, &[]);
}

#[test]
fn the_disk_is_followed_with_no_help_from_the_editor() {
    let disk = Disk::new(&[]);
    let mut editor = Editor::plain(&disk);
    editor.ask("textDocument/inlayHint", editor.whole(A));
    disk.write(A, typo("a"));
    editor.expect(A, TYPO);
    disk.write(A, agent("a", ""));
    editor.expect(A, &[]);
    disk.write("home/.claude/settings.json", r#"{"permissions": {"deny": ["Agent(a)"]}}"#);
    editor.expect(A, &["denied-agent"]);
    disk.write(A, vec![b'a'; whichagent_core::limits::FILE_BYTES + 1]);
    editor.expect(A, &["file-too-large"]);
    fs::remove_dir_all(disk.root.join("project/.claude")).unwrap();
    editor.expect(A, &[]);
}

#[test]
fn each_folder_and_each_file_outside_them_has_its_own_set_up() {
    let (other, nested, plugin) = ("my shop/.claude/agents/a.md", "project/app/.claude/agents/n.md", "kit/agents/p.md");
    let disk = Disk::new(&[
        (A, &agent("a", "")),
        (SETTINGS, r#"{"permissions": {"deny": ["Agent(a)"]}}"#),
        (other, &typo("a")),
        (nested, &typo("n")),
        (USERS, &typo("u")),
        ("kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#),
        (plugin, &agent("p", "permissionMode: plan\n")),
        ("collection/agents/c.md", &typo("c")),
    ]);
    let mut editor = Editor::start(&disk, &["project", "my shop"], json!({}));
    editor.expect(A, &["denied-agent"]);
    editor.expect(other, TYPO);
    assert!(!editor.diagnostics.contains_key(USERS));
    for (path, rules) in
        [(USERS, TYPO), (nested, TYPO), (plugin, &["ignored-in-scope"]), ("collection/agents/c.md", TYPO)]
    {
        editor.open(path);
        editor.expect(path, rules);
    }
    let event = json!({ "added": [], "removed": [editor.folder("my shop")] });
    editor.tell("workspace/didChangeWorkspaceFolders", json!({ "event": event }));
    editor.expect(other, &[]);

    let mut without_folder = Editor::start(&disk, &[], json!({}));
    for (path, rules) in [(USERS, TYPO), (A, &["denied-agent"])] {
        without_folder.open(path);
        without_folder.expect(path, rules);
    }
}

#[test]
fn other_markdown_gets_nothing() {
    let others = ["project/README.md", "project/docs/a.md", "project/.github/agents/a.md", "home/.claude/plans/a.md"];
    let disk = Disk::new(&[(A, &agent("a", ""))]);
    let mut editor = Editor::plain(&disk);
    for path in others {
        editor.type_in(path, &(typo("x") + "Use @agent-a"));
        for (method, word) in [("completion", "Read"), ("hover", "Read"), ("inlayHint", "name"), ("definition", "a")] {
            assert_eq!(editor.ask(&format!("textDocument/{method}"), editor.at(path, word, json!({}))), Value::Null);
        }
    }
    editor.type_in(A, &typo("a"));
    editor.expect(A, TYPO);
    assert_eq!(Vec::from_iter(editor.diagnostics.keys()), [A]);
}

#[cfg(unix)]
#[test]
fn a_file_is_the_same_by_any_link() {
    let disk = Disk::new(&[(A, &typo("a")), ("dotfiles/u.md", &agent("u", ""))]);
    disk.link("linked", "{root}/project");
    disk.link(USERS, "{root}/dotfiles/u.md");
    let mut editor = Editor::start(&disk, &["linked"], json!({}));
    editor.expect("linked/.claude/agents/a.md", TYPO);
    editor.type_in("linked/.claude/agents/a.md", &agent("a", ""));
    editor.expect("linked/.claude/agents/a.md", &[]);
    editor.type_in("dotfiles/u.md", &typo("u"));
    editor.expect("dotfiles/u.md", TYPO);

    // Open by both paths, each document gets the edits for its own text.
    editor.open(USERS);
    let fix = actions(&mut editor, "dotfiles/u.md", Value::Null);
    editor.apply(&fix[0]["edit"]);
    assert_eq!(
        [&editor.buffers["dotfiles/u.md"], &editor.buffers[USERS]],
        [&agent("u", "tools: Read\n"), &agent("u", "")]
    );
    editor.type_in(USERS, &typo("u"));
    editor.type_in("dotfiles/u.md", &agent("u", ""));
    editor.close("dotfiles/u.md");
    editor.expect(USERS, TYPO);
}

#[test]
fn columns_count_in_the_encoding_that_was_agreed() {
    let text = "\u{feff}---\r\nname: a\r\ndescription: Use it\r\ntools: [Agent(é🦀), Raed, Read]\r\n---\r\nGo.\r\n";
    let disk = Disk::new(&[(A, text)]);
    for (capabilities, column) in [(json!({}), 20), (json!({ "general": { "positionEncodings": ["utf-8"] } }), 23)] {
        let mut editor = Editor::start(&disk, &["project"], capabilities);
        while editor.diagnostics.is_empty() {
            editor.receive();
        }
        let found = editor.diagnostics[A].iter().find(|it| it["code"] == "unknown-tool").unwrap();
        assert_eq!(found["range"]["start"], json!({ "line": 3, "character": column }));
    }
}

#[test]
fn only_safe_fixes_are_preferred_or_made_all_at_once() {
    let before = agent("a", "allowed-tools: Read\nmodel: sonet\n").replace('\n', "\r\n");
    let disk = Disk::new(&[(A, &format!("\u{feff}{before}"))]);
    let mut editor = Editor::plain(&disk);
    editor.open(A);
    let offered = actions(&mut editor, A, Value::Null);
    let marks = |it: &Value| (it["isPreferred"] == true, it["title"].as_str().unwrap().contains("unsafe"));
    let mut marked: Vec<_> = offered.iter().map(marks).collect();
    marked.sort();
    assert_eq!(marked, [(false, true), (true, false)], "{offered:#?}");

    let all = actions(&mut editor, A, json!(["source.fixAll"]));
    assert_eq!(all.len(), 1);
    editor.apply(&all[0]["edit"]);
    assert_eq!(editor.buffers[A], before.replace("allowed-tools", "tools"));
    let guess = actions(&mut editor, A, json!(["quickfix"]));
    editor.apply(&guess[0]["edit"]);
    assert!(editor.buffers[A].contains("model: sonnet\r\n"));
    editor.expect(A, &[]);
}

#[test]
fn a_fix_moves_a_file_only_in_an_editor_that_can() {
    let misplaced = "project/.claude/agent/a.md";
    let disk = Disk::new(&[(misplaced, &agent("a", ""))]);
    assert_eq!(actions(&mut Editor::plain(&disk), misplaced, Value::Null), [Value::Null; 0]);
    let mut editor = Editor::start(&disk, &["project"], rich());
    let moved = &actions(&mut editor, misplaced, Value::Null)[0]["edit"]["documentChanges"][0];
    assert_eq!([editor.path(&moved["oldUri"]), editor.path(&moved["newUri"])], [misplaced, A]);
}

#[test]
fn each_kind_of_file_has_completion_and_hover() {
    let disk = Disk::new(&[(USERS, "---\nname: helper\ndescription: See ![x](https://example.com) <b>\n---\nGo.")]);
    let mut editor = Editor::start(&disk, &["project"], rich());
    for (path, text, word, about) in [
        (A, &*agent("a", "model: haiku\n"), "haiku", "cheapest"),
        (SETTINGS, r#"{"permissions": {"deny": ["Agent(helper)"]}}"#, "helper", r"!\[x\](https://example.com) \<b\>"),
        ("project/.claude/skills/s/SKILL.md", "---\ncontext: fork\n---\n", "context", "in a subagent"),
        (CONFIG, "[[ignore]]\nrule = 'shadowed'", "shadowed", "higher priority"),
    ] {
        editor.type_in(path, text);
        let hover = editor.ask("textDocument/hover", editor.at(path, word, json!({})));
        assert!(hover["contents"]["value"].as_str().unwrap().contains(about), "{hover}");
        let items = editor.ask("textDocument/completion", editor.at(path, word, json!({})));
        let item = items.as_array().unwrap().iter().find(|item| item["label"] == word).unwrap();
        assert_eq!(item["textEdit"], json!({ "range": hover["range"], "newText": word }));
    }
}

#[test]
fn hover_on_a_name_gives_the_model_and_the_tools() {
    let text = agent("finder", "model: claude-haiku-4-5\ntools: Read, Edit\n");
    let disk = Disk::new(&[(A, &text)]);
    let mut editor = Editor::start(&disk, &["project"], rich());
    editor.type_in(A, &text);
    let hover = editor.ask("textDocument/hover", editor.at(A, "finder", json!({})));
    let said = hover["contents"]["value"].as_str().unwrap();
    assert!(said.contains("`claude-haiku-4-5`, with `Edit` and `Read`") && !said.contains("Assumed"), "{said}");
}

#[test]
fn hints_show_what_is_in_effect_and_lead_to_the_winner() {
    let own = agent("a", "tools: Read, Grep\n");
    let disk = Disk::new(&[(A, &own), (USERS, &own), (SETTINGS, r#"{"model": "claude-haiku-4-5"}"#)]);
    let mut editor = Editor::plain(&disk);
    let hints = editor.ask("textDocument/inlayHint", editor.whole(A));
    let labels = Vec::from_iter(hints.as_array().unwrap().iter().map(|hint| &hint["label"][0]["value"]));
    assert_eq!(labels, ["model: claude-haiku-4-5", "2 tools: Grep, Read"]);

    editor.open(USERS);
    let label = &editor.ask("textDocument/inlayHint", editor.whole(USERS))[0]["label"][0];
    assert_eq!(label["value"], "shadowed by .claude/agents/a.md");
    assert_eq!(editor.lines(&json!([label["location"]])), [format!("{A}:1")]);
    let winner = editor.ask("textDocument/definition", editor.at(USERS, "a\n", json!({})));
    assert_eq!(editor.lines(&winner), [format!("{A}:1")]);
}

#[test]
fn a_name_is_found_and_renamed_in_every_scope_and_folder() {
    let (command, others) = ("home/.claude/commands/ship.md", "shop/CLAUDE.md");
    let files = |name: &str| {
        let matcher = format!(r#"{{"SubagentStop": [{{"matcher": "Plan|{name}", "hooks": []}}]}}"#);
        [
            (USERS, format!("---\nname: {name}\ndescription: Reviews\n---\nGo.")),
            (command, format!("🦀 Use the {name} agent, then @agent-{name}.\r\n")),
            (SETTINGS, format!(r#"{{"permissions": {{"ask": ["Agent({name})"]}},{}"hooks": {matcher}}}"#, '\n')),
            (others, format!("Ask the `{name}` agent.")),
        ]
    };
    let disk = Disk::new(&[]);
    files("reviewer").iter().for_each(|(path, text)| disk.write(path, format!("\u{feff}{text}")));
    let mut editor = Editor::start(&disk, &["project", "shop"], json!({}));
    editor.open(SETTINGS);
    let at = editor.at(SETTINGS, "reviewer", json!({ "context": { "includeDeclaration": true }, "newName": "critic" }));

    let definition = editor.ask("textDocument/definition", at.clone());
    assert_eq!(editor.lines(&definition), [format!("{USERS}:1")]);
    let found = editor.ask("textDocument/references", at.clone());
    let places = [(USERS, 1), (command, 0), (command, 0), (SETTINGS, 0), (SETTINGS, 1), (others, 0)];
    assert_eq!(editor.lines(&found), places.map(|(path, line)| format!("{path}:{line}")));
    assert_eq!(editor.ask("textDocument/prepareRename", at.clone())["placeholder"], "reviewer");
    let refused = editor.request("textDocument/rename", editor.at(SETTINGS, "reviewer", json!({ "newName": "Plan" })));
    assert!(refused["error"]["message"].as_str().unwrap().contains("already an agent named `Plan`"), "{refused}");

    let edit = editor.ask("textDocument/rename", at);
    editor.apply(&edit);
    assert_eq!(editor.buffers, files("critic").map(|(path, text)| (path.to_owned(), text)).into());
}

#[test]
fn renaming_a_projects_agent_asks_before_it_changes_the_users_files() {
    let disk = Disk::new(&[(A, &agent("a-1", "")), ("home/.claude/CLAUDE.md", "Use the a-1 agent.")]);
    let mut editor = Editor::start(&disk, &["project"], rich());
    editor.open(A);
    let edit = editor.ask("textDocument/rename", editor.at(A, "a-1", json!({ "newName": "b" })));
    let asks = |change: &Value| {
        let annotation = change["edits"][0]["annotationId"].as_str().unwrap_or_default();
        (
            editor.path(&change["textDocument"]["uri"]),
            edit["changeAnnotations"][annotation]["needsConfirmation"] == true,
        )
    };
    let asked: Vec<_> = edit["documentChanges"].as_array().unwrap().iter().map(asks).collect();
    assert_eq!(asked, [("home/.claude/CLAUDE.md".into(), true), (A.into(), false)]);
}

#[test]
fn no_secret_is_sent() {
    let secret = "Summer24upNorth";
    let disk = Disk::new(&[(SETTINGS, &format!(r#"{{"env": {{"DB_PASSWORD": "{secret}"}}}}"#))]);
    let mut editor = Editor::plain(&disk);
    editor.type_in(A, &format!("---\nname: a\ndescription: Use {secret}\nmodel: {secret}\ntools: Agent(a)\n---\nGo."));
    editor.ask("textDocument/inlayHint", editor.whole(A));
    let hover = editor.ask("textDocument/hover", editor.at(A, "a)", json!({})));
    assert_eq!(hover["contents"]["value"], "Use REDACTED");
    while !editor.diagnostics.contains_key(A) {
        editor.receive();
    }
    assert!(json!(editor.diagnostics).to_string().contains("REDACTED"));
    assert!(!json!(editor.log).to_string().contains(secret));
}

#[test]
fn a_bad_message_gets_an_error_and_the_server_goes_on() {
    let disk = Disk::new(&[]);
    assert_eq!(Editor::spawn(&disk).request("textDocument/hover", json!({}))["error"]["code"], -32002);
    let mut editor = Editor::plain(&disk);
    let frames: [(&[u8], i32); 8] = [
        (b"Content-Length: 5\r\n\r\n{oops", -32700),
        (b"Content-Length: 2\r\n\r\n\xff\xfe", -32700),
        (b"Content-Length: 3\r\n\r\n{\"id\": 1}", -32700),
        (b"Content-Length: many\r\n\r\n{}", -32700),
        (b"Content-Length: 99999999999999\r\n\r\n", -32700),
        (b"hello\r\n\r\n", -32700),
        (b"content-length: 2\nContent-Type: x\n\n[]", -32600),
        (b"Content-Length: 9\r\n\r\n{\"id\": 1}", -32600),
    ];
    for (frame, code) in frames {
        editor.send_bytes(frame);
        assert_eq!(editor.next_response()["error"]["code"], code, "{}", frame.escape_ascii());
        assert_eq!(editor.request("no/such", json!({}))["error"]["code"], -32601);
    }
    assert_eq!(editor.request("textDocument/hover", json!({ "position": 1 }))["error"]["code"], -32602);
    editor.tell("textDocument/didOpen", json!({}));
    editor.tell("$/cancelRequest", json!({ "id": 1 }));
    editor.type_in(A, &typo("a"));
    editor.expect(A, TYPO);
    assert_eq!(editor.log.iter().filter(|it| it["method"] == "window/logMessage").count(), 1);
    assert_eq!(editor.exit(), 1);
}

#[test]
fn no_damaged_frame_keeps_the_server_from_answering_the_next() {
    let disk = Disk::new(&[(A, &typo("a"))]);
    let editor = std::cell::RefCell::new(Editor::plain(&disk));
    let sound = json!({ "method": "$/setTrace", "params": { "value": "off", "é": [1.5, null] } }).to_string();
    crate::random::for_any(200, |rng| {
        let mut body = sound.clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..body.len());
            body[at] = rng.u8(..);
        }
        let mut editor = editor.borrow_mut();
        editor.send_bytes([format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), &body].concat());
        editor.send(r#"{"id": "next", "method": "no/such"}"#);
        let answer = std::iter::repeat_with(|| editor.next_response()).find(|it| it["id"] == "next");
        assert_eq!(answer.unwrap()["error"]["code"], -32601, "after {}", body.escape_ascii());
    });
}

#[test]
fn a_file_that_a_typed_import_names_is_read_soon_after() {
    let disk = Disk::new(&[(A, &agent("a", "")), ("project/CLAUDE.md", "Be brief.")]);
    disk.write("project/docs/team.md", "Use subagent_type: \"nobody-here\".");
    let mut editor = Editor::plain(&disk);
    editor.type_in("project/CLAUDE.md", "Be brief.");
    editor.expect("project/CLAUDE.md", &[]);
    editor.type_in("project/CLAUDE.md", "@docs/team.md");
    editor.expect("project/docs/team.md", &["broken-call"]);
}

/// With the very lines that the manual gives.
#[test]
fn neovim_shows_findings_and_hints_and_fixes_and_renames() {
    let is_recent = ["--clean", "-es", "+if !has('nvim-0.11') | cquit | endif"];
    if !Command::new("nvim").args(is_recent).output().is_ok_and(|done| done.status.success()) {
        std::io::stderr().write_all(b"skipped: the test with Neovim, as no nvim 0.11 is on PATH\n").unwrap();
        return;
    }
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_to_string(here.join("../../docs/editors.md")).unwrap();
    let set_up = manual.split_once("```lua\n").unwrap().1.split_once("```").unwrap().0;
    let rules = |name: &str| format!("{{\"x\": \"é🦀\", \"permissions\": {{\"allow\": [\"Agent({name})\"]}}}}\n");
    let saved = |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let disk = Disk::new(&[(A, &saved(typo("a-1"))), (SETTINGS, &saved(rules("a-1"))), ("init.lua", set_up)]);

    let ours = Path::new(env!("CARGO_BIN_EXE_whichagent")).parent().unwrap().to_owned();
    let path = std::env::var_os("PATH").unwrap();
    let mut nvim = Command::new("nvim");
    nvim.env_clear().envs(disk.command(&[]).get_envs().filter_map(|(name, value)| Some((name, value?))));
    nvim.env("PATH", std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&path))).unwrap());
    nvim.current_dir(disk.root.join("project")).args(["--headless", "-u", "../init.lua", "-l"]);
    let done = run(nvim.arg(here.join("tests/cli/lsp/neovim.lua")), b"");
    assert_eq!(done.code, 0, "{}", done.err);
    assert_eq!(disk.read(A), saved(agent("critic", "tools: Read\n")));
    assert_eq!(disk.read(SETTINGS), saved(rules("critic")));
}
