//! Download changes: what differs from the person's disk, shown in full, as a patch, a zip or the file itself.

use std::collections::BTreeSet;

use whichagent_core::changes::{self, Changes, FileChange, Folder, Withheld};
use whichagent_core::edit::flag_value;
use whichagent_core::{AGENTS_FLAG, archive};
use yew::prelude::*;

use super::export::file_stem;
use super::preview::FilePreview;
use crate::bridge;
use crate::controls::{Dialog, Icon, count, prose};
use crate::examples;
use crate::playground::use_playground;

/// With more changed files than this, each one's lines are folded.
const OPEN_PREVIEWS: usize = 12;
const NOTHING: &str = "Nothing differs from your disk. Edit, fix, add or move a file, and it appears here.";
const FLAG_NOTE: &str = "The agents in `--agents` are in no file. To get them, use Copy as in the Result pane.";

/// Nothing is compared until this is pressed.
#[component]
pub(crate) fn DownloadChanges() -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    html! {
        <>
            <button type="button" class="button changes-button" title="Download changes" onclick={move |_| open.set(true)}>
                { Icon::Download }<span>{ "Download changes" }</span>
            </button>
            if *is_open { <ChangesDialog onclose={move |()| close.set(false)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ChangesDialogProps {
    onclose: Callback<()>,
}

#[component]
fn ChangesDialog(props: &ChangesDialogProps) -> Html {
    let analysis = use_playground().analysis;
    let changes = use_memo((), |()| {
        let given = examples::files();
        Changes::apart_from(&analysis, |path, contents| given.iter().any(|it| it.0 == path && it.1 == *contents))
    });
    let folder =
        |it: &changes::FolderChanges| html! { <FolderSection folder={it.folder.clone()} files={it.files.clone()} /> };
    html! {
        <Dialog title="Download changes" class="is-wide changes" onclose={&props.onclose}>
            <div class="stack">
                if changes.folders.is_empty() { <p>{ NOTHING }</p> }
                { for changes.folders.iter().map(folder) }
                if flag_value(analysis.workspace(), AGENTS_FLAG).is_some() { <p class="muted">{ prose(FLAG_NOTE) }</p> }
                if !changes.withheld.is_empty() { { withheld(&changes.withheld) } }
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct FolderSectionProps {
    folder: Folder,
    files: Vec<FileChange>,
}

#[component]
fn FolderSection(FolderSectionProps { folder, files }: &FolderSectionProps) -> Html {
    let unticked = use_state(BTreeSet::<usize>::new);
    let ticked = files.iter().enumerate().filter(|(index, _)| !unticked.contains(index));
    let ticked: Vec<FileChange> = ticked.map(|(_, change)| change.clone()).collect();
    let row = |(index, change): (usize, &FileChange)| {
        let (checked, unticked) = (!unticked.contains(&index), unticked.clone());
        let onchange = move |_| unticked.set(&*unticked ^ &BTreeSet::from([index]));
        let [before, after] = [&change.before, &change.after].map(|file| file.as_ref().map(|it| it.contents.clone()));
        html! {
            <li>
                if files.len() > 1 { <input type="checkbox" aria-label={format!("Include {}", change.path())} {checked} {onchange} /> }
                <FilePreview path={change.path().to_owned()} note={action(change)} before={before.unwrap_or_default()}
                    after={after.unwrap_or_default()} is_open={files.len() <= OPEN_PREVIEWS} />
            </li>
        }
    };
    html! {
        <section class="stack">
            <h3>{ prose(&format!("{} in {folder}", count(files.len(), "changed file"))) }</h3>
            if !ticked.is_empty() { { downloads(folder, ticked) } }
            <ul class="previews">{ for files.iter().enumerate().map(row) }</ul>
        </section>
    }
}

fn action(change: &FileChange) -> String {
    match (&change.before, &change.after) {
        (None, _) => "added".into(),
        (_, None) => "deleted".into(),
        (Some(before), Some(after)) if before.path == after.path => "changed".into(),
        (Some(before), Some(_)) => format!("moved from {}", before.path),
    }
}

/// The ways to bring these changes to the disk, each with what to do next.
fn downloads(folder: &Folder, files: Vec<FileChange>) -> Html {
    let stem = file_stem(&format!("{} changes", folder.name()));
    let vacated: Vec<&str> = files.iter().filter_map(FileChange::vacated_path).collect();
    let by_hand = match vacated.as_slice() {
        [] => String::new(),
        [path] => format!(" Then delete `{path}`."),
        paths => format!(" Then delete the {} that were moved or deleted.", count(paths.len(), "old file")),
    };
    let mut ways = Vec::new();
    if let [FileChange { after: Some(file), .. }] = files.as_slice() {
        let (name, contents) = (file.path.rsplit('/').next().unwrap_or_default().to_owned(), file.contents.clone());
        let advice = format!("Save it as `{}` in {folder}.{by_hand}", file.path);
        ways.push((
            format!("Download {name}"),
            advice,
            Callback::from(move |_| bridge::download(&name, contents.bytes())),
        ));
    }
    let (name, patched) = (format!("{stem}.patch"), files.clone());
    let advice = format!("In {folder}, run `git apply ~/Downloads/{name}`.");
    ways.push((
        "Download patch".into(),
        advice,
        Callback::from(move |_| bridge::download(&name, &changes::patch(&patched))),
    ));
    if files.len() > 1 && files.iter().any(|change| change.after.is_some()) {
        let (name, advice) = (format!("{stem}.zip"), format!("Unpack it in {folder}, over the files there.{by_hand}"));
        ways.push((
            "Download zip".into(),
            advice,
            Callback::from(move |_| bridge::download(&name, &archive::write_changes(&files))),
        ));
    }
    let way = |(index, (label, advice, onclick)): (usize, (String, String, Callback<MouseEvent>))| {
        html! {
            <>
                <button type="button" class={classes!("button", (index == 0).then_some("is-primary"))} data-autofocus="" {onclick}>
                    { Icon::Download }<span class="truncate">{ label }</span>
                </button>
                <p>{ prose(&advice) }</p>
            </>
        }
    };
    html! { <div class="changes-ways">{ for ways.into_iter().enumerate().map(way) }</div> }
}

fn withheld(files: &[Withheld]) -> Html {
    let row = |file: &Withheld| html! { <li><span><code>{ &file.path }</code><span class="muted">{ format!("Because {}.", file.cause) }</span></span></li> };
    html! {
        <details class="import-paths">
            <summary>{ "Not offered, as they could replace a real file with less " }<span class="badge">{ files.len() }</span></summary>
            <ul tabindex="0" aria-label="Not offered">{ for files.iter().map(row) }</ul>
        </details>
    }
}
