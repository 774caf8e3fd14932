//! From transcripts and a workspace to a report.

mod comparing;
mod counting;
mod narrowing;
mod transcripts;

use transcripts::Talk;
use whichagent_core::{Workspace, analyze};
use whichagent_runs::{AgentRuns, History, Reader, Report, Selection, Time, TranscriptFile};

const A: &str = "project/.claude/agents/a.md";

/// Each with its path in a project's folder.
type Files = Vec<(String, String)>;

fn talk(id: &str) -> Talk {
    Talk::new(id, "/shop")
}

fn session(main: &Talk, runs: &[(&str, &Talk)]) -> Files {
    let runs = runs.iter().flat_map(|(agent, talk)| talk.as_run_of(agent));
    runs.chain([("s.jsonl".into(), main.text.clone())]).collect()
}

fn history_in_pieces(files: &Files, piece: usize, since: Time) -> History {
    let read = |(path, text): &(String, String)| {
        let mut reader = Reader::new(TranscriptFile::at(&format!("-shop/{path}")).unwrap());
        text.as_bytes().chunks(piece).for_each(|piece| reader.feed(piece));
        reader.finish()
    };
    History::of(files.iter().map(read).collect(), since)
}

fn definition(name: &str, fields: &str) -> String {
    format!("---\nname: {name}\ndescription: Use when the tests of {name} fail\n{fields}---\nFind the cause.\n")
}

/// With the agent `a`, which has these fields.
fn workspace(fields: &str) -> Workspace {
    let mut workspace = Workspace::default();
    workspace.files.insert(A.into(), definition("a", fields).into());
    workspace
}

/// Of files that have not changed since long before.
fn everything() -> Selection<'static> {
    Selection { is_here: &|_| true, all_projects: false, agent: None, changed_at: Some(&|_| Some(Time(0))) }
}

fn report_with(files: &Files, workspace: &Workspace, selection: &Selection) -> Report {
    Report::of(&history_in_pieces(files, 1 << 16, Time(0)), &analyze(workspace), selection)
}

fn report(files: &Files, workspace: &Workspace) -> Report {
    report_with(files, workspace, &everything())
}

#[track_caller]
fn agent(report: &Report, name: &str) -> AgentRuns {
    report.agents.iter().find(|agent| agent.name == name).unwrap().clone()
}
