//! The ways to bring one folder's changes to the disk, each with what to do next. A way is offered only if it can make
//! all of them.

use std::hash::{DefaultHasher, Hasher};

use whichagent_core::archive;
use whichagent_core::changes::{self, FileChange, Folder};
use whichagent_words::{Message, Words};

use super::export::{file_stem, now};
use crate::bridge::{self, WritableFolder};
use crate::controls::{Icon, prose};
use crate::ui::*;

struct Way {
    icon: Icon,
    label: String,
    advice: Message,
    onclick: Callback<MouseEvent>,
}

pub(super) fn view(folder: &Folder, files: &[FileChange], onsave: &Callback<()>, ondownload: &Callback<()>) -> Html {
    let stem = format!("{}-{:04x}", file_stem(&format!("{} changes", folder.name())), fingerprint(files));
    let download = |label: String, advice: Message, name: String, bytes: fn(&[FileChange]) -> Vec<u8>| {
        let files = files.to_vec();
        let onclick = ondownload.reform(move |_| bridge::download(&name, &bytes(&files)));
        Way { icon: Icon::Download, label, advice, onclick }
    };
    let (fits_a_patch, fits_a_zip) =
        (files.iter().all(FileChange::fits_a_patch), files.iter().all(FileChange::fits_a_zip));

    let mut ways = Vec::new();
    if WritableFolder::is_offered() {
        let chosen = if folder.is_home() { say!(ways_claude_folder) } else { folder.words() };
        let advice = say!(ways_save_advice, folder = chosen);
        ways.push(Way { icon: Icon::Folder, label: t!(ways_save).into(), advice, onclick: onsave.reform(|_| ()) });
    }
    if let ([change], true) = (files, fits_a_zip) {
        let (path, name) = (change.path(), change.path().rsplit('/').next().unwrap_or_default());
        ways.push(download(t!(ways_file, name), say!(ways_file_advice, file = path, folder), name.into(), only_file));
    }
    if fits_a_patch {
        let advice = say!(ways_patch_advice, folder, stem);
        ways.push(download(t!(ways_patch).into(), advice, format!("{stem}.patch"), changes::patch));
    }
    if files.len() > 1 && fits_a_zip {
        let advice = say!(ways_zip_advice, folder);
        ways.push(download(t!(ways_zip).into(), advice, format!("{stem}.zip"), |it| archive::write_changes(it, now())));
    }
    let way = |(index, Way { icon, label, advice, onclick }): (usize, Way)| {
        html! {
            <>
                <button type="button" class={classes!("button", (index == 0).then_some("is-primary"))} data-autofocus="" {onclick}>
                    { icon }<span class="truncate">{ label }</span>
                </button>
                <p>{ prose(&advice) }</p>
            </>
        }
    };
    let lacks = [(!fits_a_patch, t!(ways_no_patch)), (!fits_a_zip && files.len() > 1, t!(ways_no_zip))]
        .into_iter()
        .filter(|(lacks, _)| *lacks);
    html! {
        <div class="changes-ways">
            { for ways.into_iter().enumerate().map(way) }
            { for lacks.map(|(_, why)| html! { <p class="muted is-whole-row">{ why }</p> }) }
        </div>
    }
}

/// A browser renames a download whose name is taken, and then our command would apply the earlier one.
fn fingerprint(files: &[FileChange]) -> u16 {
    let mut hasher = DefaultHasher::new();
    for step in files.iter().flat_map(FileChange::steps) {
        hasher.write(step.path.as_bytes());
        hasher.write(step.contents.map_or(&[], |contents| contents.bytes()));
    }
    hasher.finish() as u16
}

fn only_file(changes: &[FileChange]) -> Vec<u8> {
    let contents = changes.first().and_then(|change| change.after.as_ref()?.contents());
    contents.map(|contents| contents.bytes().to_vec()).unwrap_or_default()
}
