use std::io::Write;

use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter, path::EntryPath};
use whichagent_core::archive::{self, ArchiveError};
use whichagent_core::intake::{Clash, Destination, Reason, Report};
use whichagent_core::{Workspace, WorkspaceError, limits};

use crate::{AGENT, CASES, for_any, random_workspace, workspace};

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
    archive::read(zip).unwrap().place(&workspace(&[]), Destination::Project, Clash::KeepBoth).unwrap()
}

#[test]
fn exports_round_trip() {
    for_any(CASES, |rng| {
        let workspace = random_workspace(rng);
        assert_eq!(open(&archive::write(&workspace)).0, workspace);
    });
}

#[test]
fn an_export_is_laid_out_like_the_folders() {
    let zip = archive::write(&workspace(&[("home/.claude/agents/a.md", AGENT), ("project/.gitignore", "x")]));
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
    assert_eq!(open(&archive::write(&named)).0.name, named.name);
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
    assert_eq!(reasons, [Reason::NotNeeded, Reason::TooLarge, Reason::Unreadable("it is damaged in the zip".into())]);
}

#[test]
fn the_total_is_limited() {
    let paths: Vec<_> = (0..33).map(|number| format!("agents/{number}.md")).collect();
    let entries: Vec<_> = paths.iter().map(|path| (path.as_str(), &b""[..], limits::FILE_BYTES)).collect();
    assert_eq!(archive::read(&zip(&entries)).unwrap_err(), ArchiveError::Workspace(WorkspaceError::TooLarge));
}

#[test]
fn a_damaged_zip_never_gives_other_bytes() {
    let whole = agents(&["r/.claude/agents/a.md"]);
    assert_eq!(archive::read(&whole[..whole.len() - 10]).unwrap_err(), ArchiveError::NotZip);
    for_any(CASES, |rng| {
        let mut damaged = whole.clone();
        damaged[rng.usize(..whole.len())] = rng.u8(..);
        if archive::read(&damaged).is_ok() {
            assert!(open(&damaged).0.files.values().all(|contents| contents.as_str() == Some(AGENT)));
        }
    });
}
