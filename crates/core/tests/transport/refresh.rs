//! Opening a folder again, and what a draft stores of it.

use whichagent_core::changes::{Baseline, Changes, FileChange, FolderChanges};
use whichagent_core::setup::{Arrival, Choices, Side};
use whichagent_core::{Scope, Workspace, analyze, stored};

use super::changes::listed;
use super::dropped::{arrive, opened};
use super::{AGENT, workspace};

const A: &str = "project/.claude/agents/a.md";
const B: &str = "project/.claude/agents/b.md";
const SHOP: [&str; 3] = ["shop/.claude/agents/a.md=a", "shop/.claude/agents/b.md=b", "shop/CLAUDE.md=Tabs."];
const NONE: [&str; 0] = [];

fn again(workspace: &Workspace, files: &[&str]) -> Arrival {
    arrive(files, workspace, &Choices::default())
}

fn choosing(workspace: &Workspace, files: &[&str], side: Side) -> Workspace {
    let mut choices = Choices::default();
    again(workspace, files).conflicts.iter().for_each(|conflict| choices.set_side(&conflict.source, side));
    arrive(files, workspace, &choices).workspace
}

fn texts(workspace: &Workspace) -> Vec<&str> {
    workspace.files.values().map(|contents| contents.text()).collect()
}

fn changes(workspace: &Workspace) -> FolderChanges {
    Changes::of(&analyze(workspace), |_, _| false).folders.remove(0)
}

fn download(workspace: &mut Workspace) -> Vec<FileChange> {
    let FolderChanges { folder, since_seen, since_download, .. } = changes(workspace);
    let files = since_download.unwrap_or(since_seen);
    workspace.note_download(&folder, Baseline::LastDownload, &files);
    files
}

#[test]
fn what_changed_on_one_side_only_needs_no_question() {
    let mut open = opened(&SHOP);
    open.files.insert(A.into(), "ours".into());
    let arrival = again(&open, &[SHOP[0], "shop/.claude/agents/b.md=theirs", "shop/.claude/agents/c.md=new"]);

    assert!(arrival.is_refresh() && !arrival.needs_choices());
    assert_eq!(texts(&arrival.workspace), ["ours", "theirs", "new"]);
    assert_eq!(arrival.updated, [B, "project/.claude/agents/c.md", "project/CLAUDE.md"]);
    assert_eq!(listed(&arrival.workspace), ["shop: .claude/agents/a.md -> .claude/agents/a.md"]);
}

#[test]
fn the_person_chooses_for_a_file_that_changed_in_both_places() {
    let mut open = opened(&SHOP);
    open.files.insert(A.into(), "ours".into());
    open.files.remove(B);
    open.files.insert("project/CLAUDE.md".into(), "Spaces.".into());
    let disk = ["shop/.claude/agents/a.md=theirs", "shop/.claude/agents/b.md=theirs too"];

    let undecided = again(&open, &disk);
    assert_eq!((undecided.conflicts.len(), undecided.needs_choices()), (3, true));
    assert_eq!((&undecided.workspace, listed(&undecided.workspace)), (&open, listed(&open)));

    let theirs = choosing(&open, &disk, Side::Theirs);
    assert_eq!((texts(&theirs), listed(&theirs)), (vec!["theirs", "theirs too"], vec![]));
    let ours = choosing(&open, &disk, Side::Ours);
    assert_eq!(ours, open);
    assert_eq!(changes(&ours).since_seen[0].before.as_ref().unwrap().contents().unwrap().text(), "theirs");
    assert!(again(&ours, &disk).conflicts.is_empty());
}

#[test]
fn a_renamed_file_gets_the_disks_edit_and_is_there_once() {
    let mut open = opened(&SHOP);
    open.move_file(A, "project/.claude/agents/c.md");
    let edited = again(&open, &["shop/.claude/agents/a.md=theirs", SHOP[1], SHOP[2]]).workspace;
    assert_eq!(texts(&edited), ["b", "theirs", "Tabs."]);
    assert_eq!(listed(&edited), ["shop: .claude/agents/a.md -> .claude/agents/c.md"]);

    let moved_there_too = again(&open, &["shop/.claude/agents/c.md=a", SHOP[1], SHOP[2]]).workspace;
    assert_eq!((&moved_there_too, listed(&moved_there_too)), (&open, vec![]));
}

#[test]
fn a_folder_is_read_again_as_the_person_chose_before() {
    let files = ["kit/a.md", "kit/b.md"];
    let mut choices = Choices::default();
    choices.set_scope(&again(&Workspace::default(), &files).parts[0], Scope::User);
    choices.set_taken("kit/b.md", false);
    let open = arrive(&files, &Workspace::default(), &choices).workspace;

    let arrival = again(&open, &["kit/a.md", "kit/b.md", "kit/c.md"]);
    assert!(!arrival.needs_choices());
    assert_eq!(
        arrival.workspace.files.keys().collect::<Vec<_>>(),
        ["home/.claude/agents/a.md", "home/.claude/agents/c.md"]
    );
}

#[test]
fn plugins_and_servers_come_and_go_with_their_files() {
    let plugin = |name| format!("store/{name}/.claude-plugin/plugin.json");
    let servers = |name| format!(r#"store/.mcp.json={{"mcpServers": {{"{name}": {{}}}}}}"#);
    let mut open = opened(&[&plugin("a"), &plugin("b"), &servers("old")]);
    open.args.extend(["--model".into(), "opus".into()]);
    let now = again(&open, &[&plugin("b"), &plugin("c"), &servers("new")]).workspace;
    assert_eq!(now.args.join(" "), "--plugin-dir {root}/project/b --model opus --plugin-dir {root}/project/c");
    assert_eq!(now.mcp.keys().collect::<Vec<_>>(), ["new"]);
}

#[test]
fn a_personal_claude_folder_is_not_taken_for_the_projects() {
    for project in [&SHOP[..], &[".claude/agents/a.md=a", ".claude/agents/b.md=b"]] {
        let arrival = again(&opened(project), &[".claude/agents/mine.md"]);
        assert_eq!((arrival.parts[0].scope, arrival.joins, arrival.is_refresh()), (Scope::User, true, false));
    }
}

#[test]
fn loose_files_refresh_themselves_and_delete_nothing() {
    let open = opened(&["a.md=a", "b.md=b"]);
    let arrival = again(&open, &["a.md=edited"]);
    assert!(arrival.needs_choices(), "a name alone does not prove that it is the same file");
    assert_eq!(texts(&arrival.workspace), ["edited", "b"]);
}

#[test]
fn a_repository_joins_neither_an_example_nor_another_project() {
    for open in [workspace(&[(A, "edited example")]), opened(&["other/.claude/agents/c.md"])] {
        let arrival = again(&open, &SHOP);
        assert_eq!((arrival.joins, &arrival.workspace), (false, &opened(&SHOP)));
    }
}

#[test]
fn a_pasted_file_takes_the_place_of_a_real_one_only_by_choice() {
    let mut pasted = Workspace::default();
    pasted.create_file(A, AGENT.into());
    let undecided = again(&pasted, &SHOP);
    assert_eq!((undecided.conflicts.len(), listed(&undecided.workspace)), (1, vec![]));
    assert_eq!(listed(&choosing(&pasted, &SHOP, Side::Theirs)), NONE);
    assert_eq!(listed(&choosing(&pasted, &SHOP, Side::Ours)), ["shop: .claude/agents/a.md -> .claude/agents/a.md"]);
}

#[test]
fn a_file_that_another_folders_replaces_is_not_deleted_from_its_own() {
    let both = choosing(&opened(&SHOP), &["kit/a.md"], Side::Theirs);
    assert_eq!((both.files[A].text(), listed(&both)), (AGENT, vec![]));
}

#[test]
fn a_second_download_builds_on_the_first_and_a_refresh_knows_both() {
    let mut open = opened(&SHOP);
    open.files.insert(A.into(), "first".into());
    download(&mut open);
    open.files.insert(A.into(), "second".into());
    assert_eq!(download(&mut open)[0].before.as_ref().unwrap().contents().unwrap().text(), "first");
    assert_eq!(changes(&open).since_seen[0].before.as_ref().unwrap().contents().unwrap().text(), "a");

    for (on_disk, left) in [("a", 1), ("first", 1), ("second", 0)] {
        let arrival = again(&open, &[&format!("shop/.claude/agents/a.md={on_disk}"), SHOP[1], SHOP[2]]);
        assert_eq!((arrival.conflicts.len(), arrival.workspace.files[A].text()), (0, "second"));
        assert_eq!(listed(&arrival.workspace).len(), left, "{on_disk}");
    }
}

#[test]
fn only_a_file_that_nobody_else_has_changed_may_be_saved_over() {
    let mut open = opened(&SHOP);
    open.files.insert(A.into(), "ours".into());
    let FolderChanges { folder, since_seen, .. } = changes(&open);
    let expects = |it: &Workspace, path, found: Option<&str>| it.expects(&folder, path, found.map(Into::into).as_ref());
    let path = ".claude/agents/a.md";
    assert_eq!([Some("a"), Some("theirs"), None].map(|found| expects(&open, path, found)), [true, false, false]);
    assert_eq!([Some("theirs"), None].map(|found| expects(&open, "new.md", found)), [false, true]);

    open.note_saved(&folder, &since_seen);
    assert_eq!((expects(&open, path, Some("ours")), listed(&open)), (true, vec![]));
}

/// The workspace as a draft gives it back after these edits, and all that the draft stores of its origins.
fn reloaded(edits: &[&Workspace]) -> (Workspace, String) {
    let mut entries = std::collections::BTreeMap::new();
    let mut before = Workspace::default();
    for &now in edits {
        for (key, json) in stored::changes(&before, now) {
            entries.remove(&key);
            entries.extend(json.map(|json| (key, json)));
        }
        before = now.clone();
    }
    before.origins = stored::read(entries.clone()).unwrap().origins;
    (before, format!("{entries:?}"))
}

#[test]
fn a_deleted_secret_leaves_the_storage_and_the_file_can_still_be_saved() {
    const SETTINGS: &str = "project/.claude/settings.json";
    for secret in [r#"{"env": {"PLACE": "madeUp"}}"#, r#"{"db": "postgres://app:madeUp4Jw2@db/app"}"#] {
        let on_disk = format!("shop/.claude/settings.json={secret}");
        let open = opened(&[&on_disk, SHOP[0]]);
        let (mut edited, mut deleted) = (open.clone(), open.clone());
        edited.files.insert(SETTINGS.into(), "{}".into());
        deleted.files.remove(SETTINGS);
        assert!(reloaded(&[&open]).1.contains("madeUp"));
        for without in [edited, deleted] {
            let (back, storage) = reloaded(&[&open, &without]);
            assert!(!storage.contains("madeUp"), "{storage}");
            let FolderChanges { folder, since_seen, .. } = changes(&back);
            assert!(
                !since_seen[0].fits_a_patch() && back.expects(&folder, ".claude/settings.json", Some(&secret.into()))
            );

            let refreshed = again(&back, &[&on_disk, SHOP[0]]).workspace;
            assert!(changes(&refreshed).since_seen[0].fits_a_patch());
            assert!(!reloaded(&[&open, &without, &back, &refreshed]).1.contains("madeUp"));
        }
    }
}

#[test]
fn a_draft_gives_back_all_that_is_known_of_a_folder() {
    let open = opened(&SHOP);
    let mut edited = open.clone();
    edited.files.insert(A.into(), vec![0xff, 0xfe].into());
    edited.move_file(B, "home/.claude/agents/b.md");
    edited.forget_file("project/CLAUDE.md");
    download(&mut edited);
    assert_eq!(reloaded(&[&open, &edited]).0.origins, edited.origins);
}

#[test]
fn a_moved_file_never_takes_the_place_of_a_real_one_that_was_left_out() {
    let mut open = opened(&[&format!("kit/web/a.md={AGENT}")]);
    let moved = open.files.keys().next().unwrap().clone();
    open.move_file(&moved, A);
    let mut choices = Choices::default();
    choices.set_joins(true);
    choices.set_side("shop/.claude/agents/a.md", Side::Ours);
    let left_out = arrive(&SHOP, &open, &choices).workspace;
    for workspace in [again(&left_out, &SHOP).workspace, left_out] {
        let folders = Changes::of(&analyze(&workspace), |_, _| false).folders;
        assert!(folders.iter().all(|it| it.folder.name() != "shop"), "{folders:?}");
    }
}

#[test]
fn a_folder_is_known_again_after_a_download_has_deleted_most_of_its_files() {
    let files = [".claude/agents/a.md=a", ".claude/agents/b.md=b", ".claude/agents/c.md=c"];
    let mut open = opened(&files);
    open.files.retain(|path, _| path.ends_with("c.md"));
    download(&mut open);
    assert!(again(&open, &files[2..]).is_refresh());
}
