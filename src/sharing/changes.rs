//! Download changes: what differs from the person's disk, shown in full, to save in place or to download.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use whichagent_core::Analysis;
use whichagent_core::changes::{Baseline, Changes, FileChange, Folder, FolderChanges, Withheld};
use whichagent_core::edit::{AGENTS_FLAG_NAME, flag_value};
use whichagent_words::{Message, Words};

use super::preview::FilePreview;
use super::saving::{self, Saved};
use super::ways;
use crate::bridge::WritableFolder;
use crate::controls::{Dialog, Icon, form, prose};
use crate::examples;
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Deed, Direction, Document, WorkspaceId};
use crate::ui::*;

/// With more changed files than this, each one's lines are folded.
const OPEN_PREVIEWS: usize = 12;

/// The folders that the person has let this tab write to, each with the one that it stands for.
type Picked = Rc<RefCell<Vec<(WorkspaceId, Folder, WritableFolder)>>>;

/// What a save came to. Each text is a sentence.
#[derive(Clone, Default, PartialEq)]
struct Outcome {
    done: Option<Message>,
    failures: Vec<Message>,
}

/// It shows once there is something to bring to a disk.
#[component]
pub(crate) fn DownloadChanges() -> Html {
    let playground = use_playground();
    let (is_open, picked): (_, Picked) = (use_state(|| false), use_mut_ref(Vec::new));
    let (open, close) = (is_open.setter(), is_open.setter());
    let is_saving = use_mut_ref(|| false);
    let has_changes = *use_memo(Rc::as_ptr(&playground.state.workspace).addr(), |_| {
        // A key must stay cheap, so typing counts as a change without a comparison.
        let is_typing = matches!(playground.state.history.next(Direction::Undo), Some(Deed::Typing(Document::File(_))));
        let is_any = |changes: Changes| !(changes.folders.is_empty() && changes.withheld.is_empty());
        is_typing || is_any(changes_of(&playground.analysis))
    });
    let save = move |(folder, files, done): Saving| {
        // A second save would race the first for the same files.
        if is_saving.replace(true) {
            return;
        }
        let (playground, picked, is_saving) = (playground.clone(), picked.clone(), is_saving.clone());
        spawn_local(async move {
            done.emit(save(&playground, &picked, folder, files).await);
            is_saving.replace(false);
        });
    };
    html! {
        <>
            if has_changes || *is_open {
                <button type="button" class="button changes-button" title={t!(changes_title)} onclick={move |_| open.set(true)}>
                    { Icon::Download }<span>{ t!(changes_title) }</span>
                </button>
            }
            if *is_open { <ChangesDialog onsave={save} onclose={move |()| close.set(false)} /> }
        </>
    }
}

fn changes_of(analysis: &Analysis) -> Changes {
    Changes::of(analysis, examples::has_file)
}

/// The changes to save in a folder, and whom to tell.
type Saving = (Folder, Vec<FileChange>, Callback<Outcome>);

async fn save(playground: &Playground, picked: &Picked, folder: Folder, files: Vec<FileChange>) -> Outcome {
    let failed = |cause: Message| Outcome { done: None, failures: vec![say!(changes_nothing_saved, cause)] };
    let state = playground.latest();
    let known = picked.borrow().iter().position(|it| it.0 == state.workspace_id && it.1.is_same_as(&folder));
    let disk: WritableFolder = match known {
        Some(index) => picked.borrow_mut().remove(index).2,
        None => match JsFuture::from(WritableFolder::pick()).await.unwrap_or_default() {
            answer if answer.is_object() => answer.unchecked_into(),
            answer => return answer.as_string().map(|cause| failed(cause.words())).unwrap_or_default(),
        },
    };
    if folder.is_home() {
        disk.allow_claude_folder();
    }
    if !saving::is_the_folder(&disk, &state.workspace, &folder).await {
        return failed(say!(changes_wrong_folder, picked = disk.name(), folder));
    }
    let Saved { made, written, refused } = saving::save(&disk, &state.workspace, &folder, files).await;
    let done = (!made.is_empty()).then(|| say!(changes_saved, count = written, folder = disk.name()));
    // A folder that took nothing may be the wrong one, so the next save asks again.
    picked.borrow_mut().extend(done.is_some().then_some((state.workspace_id, folder.clone(), disk)));
    playground.dispatch(Action::learn(state.workspace_id, move |it| it.note_saved(&folder, &made)));
    Outcome { done, failures: refused.iter().map(|(file, cause)| say!(changes_file_not_saved, file, cause)).collect() }
}

#[derive(PartialEq, Properties)]
struct ChangesDialogProps {
    onsave: Callback<Saving>,
    onclose: Callback<()>,
}

#[component]
fn ChangesDialog(props: &ChangesDialogProps) -> Html {
    let playground = use_playground();
    let (analysis, outcome) = (playground.latest_analysis(), use_state(|| Rc::new(Outcome::default())));
    // A download leaves the list as it is, so that the same changes can be had in another form.
    let changes =
        use_memo((analysis.workspace().files.clone(), Rc::as_ptr(&*outcome).addr()), |_| changes_of(&analysis));
    let tell = outcome.setter();
    let done = Callback::from(move |it| tell.set(Rc::new(it)));
    let onsave = props.onsave.reform(move |(folder, files)| (folder, files, done.clone()));
    let folder =
        |it: &FolderChanges| html! { <FolderSection key={it.folder.id()} changes={it.clone()} onsave={&onsave} /> };
    let callout = |tone: &'static str, icon: Icon, text: &Message| html! { <div class={classes!("callout", tone)}>{ icon }<p>{ prose(text) }</p></div> };
    html! {
        <Dialog title={t!(changes_title)} class="is-wide changes" onclose={&props.onclose}>
            <div class="stack">
                <div class="stack changes-outcome" role="status">
                    { for outcome.done.iter().map(|text| callout("is-ok", Icon::Check, text)) }
                    { for outcome.failures.iter().map(|text| callout("is-error", Icon::Error, text)) }
                </div>
                if changes.folders.is_empty() { <p>{ t!(changes_none) }</p> }
                <>{ for changes.folders.iter().map(folder) }</>
                if flag_value(analysis.workspace(), AGENTS_FLAG_NAME).is_some() { <p class="muted">{ prose(&say!(changes_agents_flag)) }</p> }
                if !changes.withheld.is_empty() { { withheld(&changes.withheld) } }
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct FolderSectionProps {
    changes: FolderChanges,
    onsave: Callback<(Folder, Vec<FileChange>)>,
}

#[component]
fn FolderSection(FolderSectionProps { changes, onsave }: &FolderSectionProps) -> Html {
    let playground = use_playground();
    let (unticked, is_applied) = (use_state(Vec::<String>::new), use_state(|| true));
    let folder = &changes.folder;
    let (since, files) = match &changes.since_download {
        Some(files) if *is_applied => (Baseline::LastDownload, files),
        _ => (Baseline::Seen, &changes.since_seen),
    };
    let is_ticked = |change: &&FileChange| unticked.iter().all(|path| path != change.path());
    let ticked: Vec<FileChange> = files.iter().filter(is_ticked).cloned().collect();

    let chosen = (folder.clone(), ticked.clone());
    let saved = chosen.clone();
    let workspace_id = playground.state.workspace_id;
    let onsave = onsave.reform(move |()| saved.clone());
    let ondownload = playground.callback(move |()| {
        let (folder, files) = chosen.clone();
        Action::learn(workspace_id, move |workspace| workspace.note_download(&folder, since, &files))
    });
    let row = |change: &FileChange| {
        let (checked, unticked, path) = (is_ticked(&change), unticked.clone(), change.path().to_owned());
        let onchange = move |_| {
            let others = unticked.iter().filter(|other| **other != path).cloned();
            unticked.set(others.chain(checked.then(|| path.clone())).collect());
        };
        let [before, after] =
            [&change.before, &change.after].map(|file| file.as_ref().and_then(|it| it.contents()).cloned());
        html! {
            <li>
                if files.len() > 1 || !checked { <input type="checkbox" aria-label={t!(changes_include, file = change.path())} {checked} {onchange} /> }
                <FilePreview path={change.path().to_owned()} note={action(change)} before={before.unwrap_or_default()}
                    after={after.unwrap_or_default()} is_open={files.len() <= OPEN_PREVIEWS} />
            </li>
        }
    };
    let heading = match (files.len(), since) {
        (0, Baseline::LastDownload) => say!(changes_nothing_new, folder),
        (changed, _) => say!(changes_in_folder, count = changed, folder),
    };
    let apply = is_applied.setter();
    html! {
        <section class="stack">
            <h3>{ prose(&heading) }</h3>
            if changes.since_download.is_some() {
                { form::check(None, say!(changes_applied), say!(changes_applied_about), *is_applied, Callback::from(move |it| apply.set(it))) }
            }
            if !ticked.is_empty() { { ways::view(folder, &ticked, &onsave, &ondownload) } }
            <ul class="previews">{ for files.iter().map(row) }</ul>
        </section>
    }
}

fn action(change: &FileChange) -> String {
    match (&change.before, &change.after) {
        (None, _) => t!(changes_added).into(),
        (_, None) => t!(changes_deleted).into(),
        (Some(before), Some(after)) if before.path != after.path => t!(changes_moved, from = before.path),
        _ if change.fits_a_patch() => t!(changes_changed).into(),
        _ => t!(changes_replaced).into(),
    }
}

fn withheld(files: &[Withheld]) -> Html {
    let row = |file: &Withheld| html! { <li><span><code>{ &file.path }</code><span class="muted">{ prose(&say!(changes_withheld_because, cause = file.cause)) }</span></span></li> };
    html! {
        <details class="import-paths">
            <summary>{ t!(changes_withheld) }{ " " }<span class="badge">{ files.len() }</span></summary>
            <ul tabindex="0" aria-label={t!(changes_withheld_label)}>{ for files.iter().map(row) }</ul>
        </details>
    }
}
