//! `hook`: after Claude has written a file, tells it the problems that the file did not have before.
//!
//! Claude Code hands a hook the file's earlier text, so nothing is kept between two runs.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use whichagent_core::setup::{Setup, configured_by};
use whichagent_core::{Analysis, Diagnostic};

use super::analysed;
use super::problem::Problem;
use crate::Outcome;
use crate::cli::Session;
use crate::here::{Audience, Here};
use crate::output::{self, Output};
use crate::view::View;

const EVENT: &str = "PostToolUse";
/// Claude Code puts a text of over 10,000 characters in a file, and shows Claude only its start.
const MOST_BYTES: usize = 9_000;
/// Of the other places that have a part in one problem.
const MOST_RELATED: usize = 3;

/// What Claude Code writes to standard input.
#[derive(Deserialize)]
struct Input {
    hook_event_name: String,
    cwd: PathBuf,
    #[serde(default)]
    tool_name: String,
    /// Its keys depend on the tool.
    #[serde(default)]
    tool_input: serde_json::Value,
    #[serde(default)]
    tool_response: serde_json::Value,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    hook_specific_output: ForClaude,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ForClaude {
    hook_event_name: &'static str,
    additional_context: String,
}

/// A failure ends with status 1, because Claude Code takes 2 for a hook's objection.
pub(crate) fn run(session: &Session, out: &mut Output) -> Result<Outcome> {
    match report(session) {
        Ok(None) => {}
        Ok(Some(additional_context)) => {
            out.json(&Answer { hook_specific_output: ForClaude { hook_event_name: EVENT, additional_context } })?;
        }
        Err(error) => {
            output::error(format!("{error:#}"));
            return Ok(Outcome::Failed);
        }
    }
    Ok(Outcome::Clean)
}

fn report(session: &Session) -> Result<Option<String>> {
    let text = io::read_to_string(io::stdin()).context(say!(hook_unreadable_input))?;
    // PowerShell may put a byte-order mark before what it pipes.
    let input: Input =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).context(say!(hook_unreadable_input))?;
    let Some(file) = input.written_file() else { return Ok(None) };
    let anywhere = Here::without_team(session, Audience::Programs)?;
    let Some(owner) = configured_by(&*anywhere.disk, &anywhere.start, &file) else { return Ok(None) };

    let here = here_of_session(session, &input)?;
    let Some((mut setup, path)) = setup_with(&here, session, &file, owner)? else { return Ok(None) };
    here.team.iter().for_each(|team| setup.honour(team));
    let after = analysed(&here, &mut setup);
    let mut new = new_diagnostics(&after, &path, input.earlier_text());
    new.sort_by_key(|diagnostic| (diagnostic.severity, !diagnostic.widens_access));

    let view = View::new(&here, &setup);
    let problems: Vec<Problem> = new.into_iter().map(|it| Problem::new(&view, &after, it)).collect();
    Ok((!problems.is_empty()).then(|| worded(&view.file(path.as_str()), &problems)))
}

impl Input {
    fn written_file(&self) -> Option<PathBuf> {
        let has_written = self.hook_event_name == EVENT && matches!(&*self.tool_name, "Write" | "Edit");
        Some(self.cwd.join(self.tool_input["file_path"].as_str().filter(|_| has_written)?))
    }

    /// A new file has none.
    fn earlier_text(&self) -> Option<&str> {
        self.tool_response["originalFile"].as_str()
    }
}

/// Claude Code read its set-up where it was started, which a `cd` since then does not change.
fn here_of_session(session: &Session, input: &Input) -> Result<Here> {
    let started_in = std::env::var_os("CLAUDE_PROJECT_DIR").map(PathBuf::from).filter(|folder| folder.is_dir());
    let folder = started_in.as_ref().unwrap_or(&input.cwd);
    std::env::set_current_dir(folder)
        .with_context(|| say!(main_cannot_enter, folder = folder.display().to_string()))?;
    Here::even_if_faulty(session, &[], Audience::Programs)
}

/// The set-up that has `file`, and the file's path in it. That is the session's, or else that of its `owner` alone.
fn setup_with(here: &Here, session: &Session, file: &Path, owner: PathBuf) -> Result<Option<(Setup, String)>> {
    let Some(real) = here.disk.real_path(file) else { return Ok(None) };
    let with_file = |setup: Setup| {
        let is_it =
            |path: &&String| setup.on_disk(path).and_then(|it| here.disk.real_path(&it)).as_ref() == Some(&real);
        let path = setup.workspace.files.keys().find(is_it)?.clone();
        Some((setup, path))
    };
    if let Some(found) = with_file(here.read(session, &[])?) {
        return Ok(Some(found));
    }
    let owner = here.disk.real_path(&owner).unwrap_or(owner);
    Ok(here.read_apart(session, &[owner])?.into_iter().find_map(with_file))
}

/// Those of the file at `path` that it did not have with its `earlier` text. One that has only moved is not new.
fn new_diagnostics<'a>(after: &'a Analysis, path: &str, earlier: Option<&str>) -> Vec<&'a Diagnostic> {
    let mut new: Vec<&Diagnostic> = after.diagnostics_in(path).collect();
    let Some(earlier) = earlier.filter(|_| !new.is_empty()) else { return new };
    let mut workspace = after.workspace().clone();
    workspace.files.insert(path.into(), earlier.into());
    for old in after.update(&workspace).diagnostics_in(path) {
        if let Some(same) = new.iter().position(|it| (it.rule, &it.message) == (old.rule, &old.message)) {
            new.remove(same);
        }
    }
    new
}

/// Facts and no orders, since Claude distrusts orders that come with a tool's result.
fn worded(file: &str, problems: &[Problem]) -> String {
    let mut text = say!(hook_found, count = problems.len(), file = output::plain(file)).to_string();
    for (index, problem) in problems.iter().enumerate() {
        let entry = entry(problem);
        if index > 0 && text.len() + entry.len() > MOST_BYTES {
            return format!("{text}\n\n{}", say!(hook_more, count = problems.len() - index));
        }
        text = format!("{text}\n\n{entry}");
    }
    text
}

fn entry(problem: &Problem) -> String {
    let Problem { rule, severity, message, location, .. } = problem;
    let mut lines = vec![format!("{location}: {severity}[{rule}]: {message}")];
    lines.extend(problem.related.iter().take(MOST_RELATED).map(|(location, label)| format!("{location}: {label}")));
    lines.extend(problem.widens_access.then(|| say!(check_text_widens).to_string()));
    lines.extend(problem.help.as_ref().map(|help| say!(machine_with_help, help).to_string()));
    lines.extend(problem.fix.as_ref().map(|fix| fix.labelled().to_string()));
    lines.join("\n  ")
}
