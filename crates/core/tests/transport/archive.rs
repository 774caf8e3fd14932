use std::io::Write;

use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter, path::EntryPath};
use whichagent_core::changes::{File, FileChange};
use whichagent_core::setup::{Arrival, Choices, Dropped, Hindrance, Reason, Report, SetupError};
use whichagent_core::{Workspace, WorkspaceError, archive, limits};

use super::{AGENT, CASES, for_any, random_workspace, workspace};

/// Each entry claims the size that it is given.
fn zip(entries: &[(&str, &[u8], usize)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for &(path, bytes, size) in entries {
        let file =
            archive.new_file(EntryPath::verbatim(path.as_bytes())).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, _) = file.start().unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
        entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), size as u64)).unwrap();
    }
    archive.finish().unwrap()
}

fn agents(paths: &[&str]) -> Vec<u8> {
    zip(&paths.iter().map(|&path| (path, AGENT.as_bytes(), AGENT.len())).collect::<Vec<_>>())
}

fn open(zip: &[u8]) -> (Workspace, Report) {
    read(zip).map(|arrival| (arrival.workspace, arrival.report)).unwrap()
}

fn read(zip: &[u8]) -> Result<Arrival, Hindrance> {
    Dropped::of_files([("made.zip", zip)]).arrive(&workspace(&[]), &Choices::default())
}

/// 2026-01-01.
const NOW: i64 = 1_767_225_600;

#[test]
fn a_zip_of_changes_has_a_date_and_lets_scripts_run() {
    let added = |path: &str, text: &str| FileChange::new(None, Some(File::new(path, text.into())));
    let zip = archive::write_changes(&[added("hooks/guard.py", "#!/usr/bin/env python3\n"), added("a.md", AGENT)], NOW);
    let archive = ZipArchive::from_slice(&zip).unwrap();
    let entries: Vec<_> = archive.entries().map(|entry| entry.unwrap()).collect();
    assert_eq!(entries.iter().map(|it| it.mode().permissions() & 0o777).collect::<Vec<_>>(), [0o755, 0o644]);
    assert!(entries.iter().all(|entry| entry.last_modified().year() == 2026));
}

#[test]
fn names_in_a_code_page_stay_apart_and_are_said_to_be_unknown() {
    // `prüfer` and `präfer` in code page 850, and a name in Shift JIS whose second byte is a backslash.
    let names: [&[u8]; 3] = [b"pr\x81fer", b"pr\x84fer", b"\x95\x5c"];
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for name in names {
        let path = [b"shop/.claude/agents/", name, b".md"].concat();
        let (mut entry, _) = archive.new_file(EntryPath::verbatim(&path[..])).start().unwrap();
        entry.write_all(AGENT.as_bytes()).unwrap();
        entry.finish(DataDescriptorOutput::new(rawzip::crc32(AGENT.as_bytes()), AGENT.len() as u64)).unwrap();
    }
    let arrival = read(&archive.finish().unwrap()).unwrap();
    let taken = ["%95%5C", "pr%81fer", "pr%84fer"].map(|name| format!("project/.claude/agents/{name}.md"));
    assert_eq!(arrival.workspace.files.into_keys().collect::<Vec<_>>(), taken);
    assert!(arrival.notes[0].sentence(|path| path.display().to_string()).to_string().contains("not UTF-8"));
}

#[test]
fn exports_round_trip() {
    for_any(CASES, |rng| {
        let workspace = random_workspace(rng);
        assert_eq!(open(&archive::write(&workspace, NOW)).0, workspace);
    });
}

#[test]
fn an_export_is_laid_out_like_the_folders() {
    let zip = archive::write(&workspace(&[("home/.claude/agents/a.md", AGENT), ("project/.gitignore", "x")]), NOW);
    let archive = ZipArchive::from_slice(&zip).unwrap();
    let paths: Vec<_> = archive.entries().map(|entry| entry.unwrap().file_path().as_bytes().to_vec()).collect();
    assert_eq!(paths, [&b"home/.claude/agents/a.md"[..], b"project/.gitignore", b"whichagent-workspace.json"]);
}

#[test]
fn an_edit_to_an_unpacked_export_beats_the_copy_in_its_session_file() {
    let paths = ["project/docs/notes.txt", "project/.github/style.md", "project/.claude/agents/a.md"];
    let session = workspace(&paths.map(|path| (path, "old"))).to_json();
    let mut entries = paths.map(|path| (path, &b"new"[..], 3)).to_vec();
    entries.push(("whichagent-workspace.json", session.as_bytes(), session.len()));
    assert_eq!(open(&zip(&entries)).0, workspace(&paths.map(|path| (path, "new"))));
}

#[test]
fn an_export_keeps_its_name() {
    let mut named = workspace(&[("home/.claude/agents/a.md", AGENT)]);
    named.name = Some("Team review".into());
    assert_eq!(open(&archive::write(&named, NOW)).0.name, named.name);
}

#[test]
fn zips_from_github_macos_and_windows_read_alike() {
    for paths in [
        &["shop-main/.claude/agents/a.md", "shop-main/src/main.rs"][..],
        &["shop/.claude/agents/a.md", "__MACOSX/shop/.claude/agents/._a.md", "shop/.DS_Store"],
        &["shop\\.claude\\agents\\a.md"],
        &["./.claude/agents/a.md", "./README.md"],
    ] {
        assert_eq!(open(&agents(paths)).0, workspace(&[("project/.claude/agents/a.md", AGENT)]), "{paths:?}");
    }
}

#[test]
fn no_path_climbs_out() {
    let (workspace, report) = open(&agents(&["../agents/a.md", "agents/..\\..\\b.md", "C:\\agents\\c.md"]));
    assert!(workspace.files.is_empty());
    assert_eq!(report.left_out.iter().map(|it| &it.reason).collect::<Vec<_>>(), [&Reason::BadPath; 3]);
}

#[test]
fn sizes_are_checked_before_inflating_and_not_believed() {
    let (workspace, report) = open(&zip(&[
        ("r/.claude/agents/a.md", AGENT.as_bytes(), AGENT.len()),
        ("r/.claude/agents/large.md", b"", limits::FILE_BYTES + 1),
        ("r/.claude/agents/lies.md", &[b'a'; 100_000], 10),
        ("r/video.mp4", b"", 1 << 30),
    ]));
    assert_eq!(workspace.files.len(), 1);
    let reasons: Vec<_> = report.left_out.into_iter().map(|it| it.reason).collect();
    let [Reason::TooLarge, Reason::Unreadable(cause), Reason::NotNeeded] = &reasons[..] else { panic!("{reasons:?}") };
    assert_eq!(cause.to_string(), "it is damaged in the zip");
}

#[test]
fn the_total_is_limited() {
    let paths: Vec<_> = (0..33).map(|number| format!("agents/{number}.md")).collect();
    let large = vec![b'a'; limits::FILE_BYTES];
    let entries: Vec<_> = paths.iter().map(|path| (path.as_str(), &large[..], large.len())).collect();
    assert!(matches!(read(&zip(&entries)), Err(Hindrance::Refused(SetupError::Workspace(WorkspaceError::TooLarge)))));
}

#[test]
fn a_damaged_zip_never_gives_other_bytes() {
    let whole = agents(&["r/.claude/agents/a.md"]);
    assert!(matches!(read(&whole[..whole.len() - 10]), Err(Hindrance::Refused(SetupError::BadExport(..)))));
    for_any(CASES, |rng| {
        let mut damaged = whole.clone();
        damaged[rng.usize(..whole.len())] = rng.u8(..);
        if read(&damaged).is_ok() {
            assert!(open(&damaged).0.files.values().all(|contents| contents.as_str() == Some(AGENT)));
        }
    });
}
