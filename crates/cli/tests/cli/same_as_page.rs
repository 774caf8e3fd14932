//! The page and the command line find the same set-up in the same folder, zipped or not.

use serde_json::Value;
use whichagent_core::changes::{File, FileChange};
use whichagent_core::setup::{Choices, Dropped};
use whichagent_core::{Workspace, analyze, archive};

use crate::random::for_any;
use crate::{Disk, agent};

/// What people have in the folders that they open. An agent's text is made from its path.
const FILES: [(&str, &str); 26] = [
    (".claude/agents/a.md", ""),
    (".claude/agents/team/b.md", ""),
    (".claude/agents/node_modules/p/c.md", ""),
    (".claude/agent/d.md", ""),
    (".claude/crew/e.md", ""),
    (".claude/settings.json", r#"{"model": "haiku"}"#),
    (".claude/skills/s/SKILL.md", "---\nname: s\n---\nGo."),
    (".claude/skills/kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#),
    (".claude/skills/kit/agents/f.md", ""),
    (".claude/hooks/guard.sh", "exit 2"),
    (".claude-plugin/marketplace.json", r#"{"name": "store", "plugins": []}"#),
    (".claude-plugin/plugin.json", r#"{"name": "top"}"#),
    (".github/style.md", "Tabs."),
    (".mcp.json", r#"{"mcpServers": {"db": {"command": "db"}}}"#),
    ("CLAUDE.md", "See @.github/style.md."),
    ("README.md", "# Shop"),
    ("agents/g.md", ""),
    ("agents/broken.md", "No fields."),
    ("docs/guide.md", "# Guide"),
    ("node_modules/p/.claude/agents/h.md", ""),
    ("plugins/db/.claude-plugin/plugin.json", r#"{"name": "db"}"#),
    ("plugins/db/agents/i.md", ""),
    ("templates/j.md", ""),
    ("web/.claude/agents/k.md", ""),
    ("web/CLAUDE.md", "Spaces."),
    ("whichagent.toml", "args = ['--model', 'opus']"),
];

/// The paths of the files, and the prediction. The team's file is no part of an export.
fn outline(workspace: &Workspace) -> (Vec<String>, Value) {
    let mut prediction: Value = serde_json::from_str(&analyze(workspace).to_json()).unwrap();
    prediction["diagnostics"].take();
    (workspace.files.keys().filter(|path| !path.ends_with(".toml")).cloned().collect(), prediction)
}

#[test]
fn a_folder_its_drop_and_its_zip_give_one_set_up() {
    for_any(40, |rng| {
        let text = |path: &str, text: &str| match text {
            "" => agent(path.rsplit('/').next().unwrap().trim_end_matches(".md"), ""),
            _ => text.into(),
        };
        let chosen = FILES.iter().filter(|_| rng.usize(..3) == 1).chain([&FILES[16]]);
        let files: Vec<(String, String)> =
            chosen.map(|(path, given)| (format!("shop/{path}"), text(path, given))).collect();
        let disk = Disk::new(&files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>());
        let added =
            |(path, text): &(String, String)| FileChange::new(None, Some(File::new(path, text.as_str().into())));
        let zip = archive::write_changes(&files.iter().map(added).collect::<Vec<_>>(), 0);
        disk.write("shop.zip", &zip);

        let on_page = |dropped: Dropped| dropped.arrive(&Workspace::default(), &Choices::default()).unwrap().workspace;
        let in_terminal = |path| {
            let run = disk.run(&["export", path]);
            Workspace::from_json(run.out.as_bytes()).expect(&run.err)
        };
        let expected = outline(&in_terminal("../shop"));
        let others = [
            on_page(Dropped::of_files(files.clone())),
            on_page(Dropped::of_files([("shop.zip", zip)])),
            in_terminal("../shop.zip"),
        ];
        for (index, other) in others.iter().enumerate() {
            assert_eq!(
                outline(other),
                expected,
                "way {index}, of {:?}",
                files.iter().map(|file| &file.0).collect::<Vec<_>>()
            );
        }
    });
}
