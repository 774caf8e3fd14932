//! Between a workspace and its stored draft. `src/web/storage/` does the storing.

use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::JsCast;
use whichagent_core::link::Link;
use whichagent_core::stored::{self, Stored};
use whichagent_core::{Analysis, Scope, Workspace, analyze};
use whichagent_words::{Words, commas};

use crate::bridge::{Draft, DraftHead};
use crate::sharing::Failure;
use crate::state::State;

/// How many agents a summary names, and how many characters of each.
const NAMED: usize = 2;
const LONGEST_NAME: usize = 40;

/// The last changed first.
pub(super) async fn list() -> Vec<DraftHead> {
    Draft::list().await.unchecked_into::<Array>().iter().map(JsCast::unchecked_into).collect()
}

pub(super) async fn open(id: &str) -> Option<Draft> {
    let draft = Draft::open(id).await;
    draft.is_truthy().then(|| draft.unchecked_into())
}

pub(super) async fn latest() -> Option<Draft> {
    open(&list().await.first()?.id()).await
}

/// The workspace, and where it was open.
pub(super) fn read(draft: &Draft) -> Result<Link, Failure> {
    let failure = |cause| Failure { title: phrase!(draft_unreadable), cause, advice: Failure::NEEDS_UPDATE };
    if draft.is_newer_format() {
        return Err(failure(say!(draft_newer_format)));
    }
    let mut workspace = Workspace::from_json(draft.session().as_bytes()).map_err(|error| failure(error.words()))?;
    for path in draft.paths() {
        let contents = draft.file(&path).into();
        workspace.files.insert(path, contents);
    }
    let entries = draft.origin_keys().into_iter().map(|key| (key.clone(), draft.origin(&key)));
    let Stored { origins, is_outdated, .. } = stored::read(entries).map_err(|error| failure(error.words()))?;
    workspace.origins = origins;
    if is_outdated {
        draft.origin_keys().iter().for_each(|key| draft.set_origin(key, None));
        write_origins(draft, &Workspace::default(), &workspace);
    }
    // The session's JSON always names a release, even when none was picked.
    workspace.claude_code = draft.release();
    workspace.check().map_err(|error| failure(error.words()))?;
    let mut link = Link::new(workspace);
    let mut view = draft.view().into_iter().map(|part| Some(part).filter(|part| !part.is_empty()));
    for part in view_of(&mut link) {
        *part = view.next().flatten();
    }
    Ok(link)
}

/// Saves a workspace as a new draft, under its name.
pub(crate) fn create(workspace: &Workspace) -> Draft {
    create_from(workspace, None)
}

/// The same for one that may have come from a file of this name.
pub(super) fn create_from(workspace: &Workspace, file: Option<&str>) -> Draft {
    let (draft, mut unnamed) = (Draft::new(), workspace.clone());
    draft.set_imported_from(file);
    draft.set_name(&unnamed.name.take().unwrap_or_default());
    write(&draft, &Workspace::default(), &unnamed, &summary(&analyze(workspace)));
    drop(draft.save());
    draft
}

/// Hands the draft, which holds `before`, what differs in `now`.
pub(super) fn write(draft: &Draft, before: &Workspace, now: &Workspace, summary: &str) {
    let mut session = now.clone();
    let files = std::mem::take(&mut session.files);
    for path in now.paths_that_differ(before) {
        match files.get(path) {
            Some(contents) => draft.set_file(path, contents.bytes()),
            None => draft.remove_file(path),
        }
    }
    write_origins(draft, before, now);
    draft.set_session(&session.to_json());
    draft.set_release(now.claude_code.as_deref());
    draft.set_summary(summary);
}

fn write_origins(draft: &Draft, before: &Workspace, now: &Workspace) {
    stored::changes(before, now).iter().for_each(|(key, json)| draft.set_origin(key, json.as_deref()));
}

/// The workspace for an export, which carries the draft's name.
pub(super) fn named(workspace: &Rc<Workspace>, name: &str) -> Rc<Workspace> {
    let mut named = workspace.clone();
    if !name.is_empty() {
        Rc::make_mut(&mut named).name = Some(name.into());
    }
    named
}

/// What is on view, as a draft keeps it.
pub(super) fn view(state: &State) -> Vec<String> {
    view_of(&mut state.link_to(Workspace::default())).map(|part| part.take().unwrap_or_default()).into()
}

/// Stored drafts have these in this order, so a new one goes at the end.
fn view_of(link: &mut Link) -> [&mut Option<String>; 7] {
    let Link { file, agent, panel, question, audience, map, caption, .. } = link;
    [file, agent, panel, question, audience, map, caption]
}

/// What a workspace is called until it is given a name.
pub(super) fn summary(analysis: &Analysis) -> String {
    match analysis.marketplace_name().or_else(|| folder_of_plugins(analysis)) {
        Some(name) => name.chars().take(LONGEST_NAME).collect(),
        None => first_agents(analysis),
    }
}

/// The name of the one folder that was opened, if it holds the agents of several plugins and no others.
fn folder_of_plugins(analysis: &Analysis) -> Option<String> {
    let mut folders = analysis.workspace().origins.folders().filter(|folder| !folder.name().is_empty());
    let (Some(folder), None) = (folders.next(), folders.next()) else { return None };
    let agents = analysis.winners().filter(|agent| agent.scope() != Scope::BuiltIn);
    let plugins: Vec<&str> = agents.map(|agent| Some(agent.name().split_once(':')?.0)).collect::<Option<_>>()?;
    plugins.iter().any(|plugin| *plugin != plugins[0]).then(|| folder.name().into())
}

/// "reviewer, test-runner and 3 more".
fn first_agents(analysis: &Analysis) -> String {
    let mut agents = analysis.winners().filter(|agent| agent.scope() != Scope::BuiltIn);
    let names: Vec<String> =
        agents.by_ref().take(NAMED).map(|agent| agent.name().chars().take(LONGEST_NAME).collect()).collect();
    match agents.count() {
        _ if names.is_empty() => t!(draft_untitled).into(),
        0 => commas(&names).to_string(),
        more => t!(draft_summary_more, names = commas(&names), more),
    }
}
