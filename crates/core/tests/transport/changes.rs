use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use whichagent_core::changes::{self, Changes, File, FileChange, Hazard};
use whichagent_core::setup::{Choices, Dropped};
use whichagent_core::{Workspace, analyze};
use whichagent_words::Words;

use super::dropped::opened;
use super::{AGENT, for_any, random_text, workspace};

/// Each change as `folder: before -> after`.
pub(crate) fn listed(workspace: &Workspace) -> Vec<String> {
    let path = |file: &Option<File>| file.as_ref().map_or("none".into(), |file| file.path.clone());
    let mut lines = Vec::new();
    for changed in Changes::of(&analyze(workspace), |_, _| false).folders {
        let line = |it: &FileChange| format!("{}: {} -> {}", changed.folder.name(), path(&it.before), path(&it.after));
        lines.extend(changed.since_seen.iter().map(line));
    }
    lines
}

#[test]
fn only_what_differs_is_given() {
    let mut workspace = opened(&[
        "shop/.claude/agents/same.md",
        "shop/.claude/agents/edited.md",
        "shop/.claude/agents/deleted.md",
        "shop/.claude/agent/moved.md",
        "shop/CLAUDE.md=Tabs.",
    ]);
    assert_eq!(listed(&workspace), [""; 0]);
    workspace.files.insert("project/.claude/agents/edited.md".into(), "new".into());
    workspace.files.remove("project/.claude/agents/deleted.md");
    workspace.move_file("project/.claude/agent/moved.md", "project/.claude/agents/moved.md");
    workspace.create_file("project/.claude/settings.json", "{}".into());
    workspace.forget_file("project/CLAUDE.md");
    let expected = [
        "shop: .claude/agents/deleted.md -> none",
        "shop: .claude/agents/edited.md -> .claude/agents/edited.md",
        "shop: .claude/agent/moved.md -> .claude/agents/moved.md",
        "shop: none -> .claude/settings.json",
    ];
    assert_eq!(listed(&workspace), expected);
}

#[test]
fn a_collection_and_a_marketplace_keep_their_own_layout() {
    let mut collection = opened(&["kit/src/agents/web/a.md"]);
    collection.files.insert("project/.claude/agents/web/a.md".into(), "new".into());
    collection.create_file("project/.claude/agents/b.md", AGENT.into());
    assert_eq!(
        listed(&collection),
        ["kit: none -> src/agents/b.md", "kit: src/agents/web/a.md -> src/agents/web/a.md"]
    );

    let mut shop = opened(&["shop/extra/db/.claude-plugin/plugin.json", "shop/extra/db/agents/a.md"]);
    shop.move_file("plugins/db/agents/a.md", "plugins/db/agents/b.md");
    assert_eq!(listed(&shop), ["shop: extra/db/agents/a.md -> extra/db/agents/b.md"]);
}

#[test]
fn a_move_to_another_scope_changes_two_folders() {
    let mut workspace = opened(&["shop/.claude/agents/a.md"]);
    workspace.move_file("project/.claude/agents/a.md", "home/.claude/agents/a.md");
    assert_eq!(listed(&workspace), ["shop: .claude/agents/a.md -> none", ": none -> .claude/agents/a.md"]);
}

#[test]
fn a_new_agent_is_given_under_its_name_and_without_the_example() {
    let example = workspace(&[("project/.claude/agents/reviewer.md", AGENT), ("project/CLAUDE.md", "Tabs.")]);
    let mut workspace = example.clone();
    workspace.create_file("project/.claude/agents/new-agent.md", "---\nname: scribe\ndescription: x\n---\n".into());
    let changes = Changes::of(&analyze(&workspace), |path, it| example.files.get(path) == Some(it));
    assert_eq!(
        changes.folders[0].since_seen.iter().map(FileChange::path).collect::<Vec<_>>(),
        [".claude/agents/scribe.md"]
    );
    assert_eq!(changes.folders[0].folder.words().to_string(), "the root of your repository");
    assert_eq!(changes.withheld, []);
}

#[test]
fn a_new_file_never_lands_on_a_real_one_that_is_here_under_another_path_or_was_left_out() {
    let mut workspace = opened(&["shop/.claude/agents/a.md", "shop/.claude/agents/left.md"]);
    workspace.forget_file("project/.claude/agents/left.md");
    for name in ["A.md", "left.md"] {
        workspace.create_file(&format!("project/.claude/agents/{name}"), "pasted".into());
    }
    let changes = Changes::of(&analyze(&workspace), |_, _| false);
    assert_eq!(
        (changes.folders, changes.withheld.iter().map(|it| it.cause).collect()),
        (vec![], vec![Hazard::PlaceTaken; 2])
    );
}

#[test]
fn what_may_be_a_stub_is_never_offered() {
    let linked = workspace(&[("project/.claude/agents/a.md", AGENT), ("project/.claude/settings.json", "{}")]);
    let causes = |workspace| {
        Changes::of(&analyze(workspace), |_, _| false).withheld.iter().map(|it| it.cause).collect::<Vec<_>>()
    };
    assert_eq!(listed(&linked), [": none -> .claude/agents/a.md"]);
    assert_eq!(causes(&linked), [Hazard::MayBeReduced]);
    assert_eq!(causes(&super::share::without_prompts(&linked)), [Hazard::PromptLeftOut, Hazard::MayBeReduced]);
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    entries.map(|it| (it.file_name().into_string().unwrap(), std::fs::read(it.path()).unwrap())).collect()
}

#[test]
fn git_deletes_an_empty_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.md"), "").unwrap();
    let moved = FileChange::new(Some(File::new("a.md", "".into())), Some(File::new("b.md", "b".into())));
    std::fs::write(folder.path().join("patch"), changes::patch(&[moved])).unwrap();
    assert!(Command::new("git").args(["apply", "patch"]).current_dir(&folder).status().unwrap().success());
    assert_eq!(files_in(folder.path()).into_keys().collect::<Vec<_>>(), ["b.md", "patch"]);
}

/// The folder is a subfolder of a repository, where git skips the files of its own kind of patch.
#[test]
fn git_applies_every_patch_and_leaves_the_same_bytes() {
    const NAMES: [&str; 6] = ["a.md", "b.md", "with space.md", "審查.md", "quo\"te.md", "tab\there.md"];
    let repository = tempfile::tempdir().unwrap();
    assert!(Command::new("git").args(["init", "--quiet"]).current_dir(&repository).status().unwrap().success());
    let count = std::cell::Cell::new(0);
    for_any(60, |rng| {
        let folder = repository.path().join(format!("agents-{}", count.replace(count.get() + 1)));
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("untouched"), "").unwrap();
        let mut on_disk = Vec::new();
        let path = |name: &str| format!("project/.claude/agents/{name}");
        let random_bytes = |rng: &mut crate::support::random::Rng| -> Vec<u8> {
            let text = [random_text(rng), "1\n2\n3\n4\n5\n6\n7\n8\n".repeat(rng.usize(..2)), random_text(rng)].concat();
            match rng.u8(..8) {
                0 => Vec::new(),
                1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => text.into(),
            }
        };
        for name in &NAMES[..rng.usize(1..=NAMES.len())] {
            let bytes = [random_bytes(rng), b"x".into()].concat();
            std::fs::write(folder.join(name), &bytes).unwrap();
            on_disk.push((format!("agents/{name}"), bytes));
        }
        let mut workspace =
            Dropped::of_files(on_disk).arrive(&Workspace::default(), &Choices::default()).unwrap().workspace;
        for _ in 0..5 {
            let [one, other] = [(); 2].map(|()| path(rng.choice(NAMES).unwrap()));
            match rng.u8(..4) {
                0 => drop(workspace.files.remove(&one)),
                1 if !workspace.files.contains_key(&other) => workspace.move_file(&one, &other),
                _ => workspace.create_file(&one, random_bytes(rng).into()),
            }
        }

        let Some(changed) = Changes::of(&analyze(&workspace), |_, _| false).folders.pop() else { return };
        let patch = changes::patch(&changed.since_seen);
        std::fs::write(repository.path().join("patch"), &patch).unwrap();
        let git = Command::new("git").args(["apply", "../patch"]).current_dir(&folder).output().unwrap();
        assert!(git.status.success(), "{}\n{}", git.stderr.escape_ascii(), patch.escape_ascii());
        let on_page = workspace.files.iter().map(|(it, contents)| (it.replace(&path(""), ""), contents.bytes().into()));
        let expected: BTreeMap<String, Vec<u8>> = on_page.chain([("untouched".into(), Vec::new())]).collect();
        assert_eq!(files_in(&folder), expected, "{}", patch.escape_ascii());
    });
}
