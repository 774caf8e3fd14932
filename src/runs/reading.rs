//! Has a person pick a folder, and reads its transcripts piece by piece.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use whichagent_runs::{History, Reader, Time, TranscriptFile};

use super::store::{self, Phase, Transcripts};
use crate::bridge::TranscriptFolder;
use crate::playground::Playground;

/// It stops as soon as anything else sets the phase, which is how it is cancelled.
pub(super) async fn pick_and_read(playground: Playground) {
    let folder: TranscriptFolder = TranscriptFolder::pick().await.unchecked_into();
    let paths = folder.paths();
    let files = transcripts_among(&paths);
    if files.is_empty() {
        if !paths.is_empty() {
            store::set(Phase::NothingFound);
        }
        return;
    }
    let all: usize = files.iter().map(|(index, _)| folder.pieces(*index)).sum();
    let (mut done, mut percent, mut ours) = (0, 0, store::set(Phase::Reading(0)));
    let (mut read, mut unreadable) = (Vec::new(), 0);
    for (index, file) in files {
        let mut reader = Reader::new(file);
        for piece in 0..folder.pieces(index) {
            let bytes = folder.read(index, piece).await.dyn_into::<Uint8Array>();
            if store::current() != ours {
                return;
            }
            let Ok(bytes) = bytes else {
                unreadable += 1;
                break;
            };
            reader.feed(&bytes.to_vec());
            done += 1;
            if done * 100 / all > percent {
                percent = done * 100 / all;
                ours = store::set(Phase::Reading(percent));
            }
        }
        read.push(reader.finish());
    }
    let history = History::of(read, Time::default());
    let projects = history.projects(&playground.latest_analysis());
    let project = projects.first().cloned().unwrap_or_default();
    let (history, projects) = (history.into(), projects.into());
    store::set(Phase::Read(Transcripts { history, projects, project, all_projects: false, unreadable }));
}

/// Each with its index. The folder may be `.claude`, `projects` in that, or the folder of one project in that.
fn transcripts_among(paths: &[String]) -> Vec<(usize, TranscriptFile)> {
    let from_project: [fn(&str) -> Option<&str>; 3] = [
        |path| path.split_once('/')?.1.strip_prefix("projects/"),
        |path| Some(path.split_once('/')?.1),
        |path| Some(path),
    ];
    let found = |from_project: fn(&str) -> Option<&str>| -> Vec<_> {
        let transcript = |(index, path): (usize, &String)| Some((index, TranscriptFile::at(from_project(path)?)?));
        paths.iter().enumerate().filter_map(transcript).collect()
    };
    from_project.into_iter().map(found).find(|files| !files.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::transcripts_among;

    #[test]
    fn each_of_three_folders_can_be_picked() {
        for (top, other) in
            [(".claude/projects/", ".claude/history.jsonl"), ("projects/", "projects/a.md"), ("", "p/a.md")]
        {
            let paths = [other.into(), format!("{top}p/s.jsonl"), format!("{top}p/s/subagents/agent-1.jsonl")];
            let found: Vec<usize> = transcripts_among(&paths).into_iter().map(|(index, _)| index).collect();
            assert_eq!(found, [1, 2], "{top}");
        }
    }
}
