//! Says when a draft holds a likely secret, and offers to take its file out of the browser's storage.

use whichagent_core::{Workspace, secrets};
use whichagent_words::Message;

use crate::controls::{Menu, MenuItem};
use crate::files::commands;
use crate::header::Strip;
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Document};
use crate::ui::*;

/// Where a likely secret is stored.
#[derive(PartialEq)]
enum Holder {
    /// A file that the disk has too.
    Copy(String),
    /// A file with work that is nowhere else.
    Own(String),
    Session,
}

#[component]
pub(super) fn SecretsStrip() -> Html {
    let playground = use_playground();
    let holders = holders(&playground.state.workspace);
    let (place, remedy) = match holders.as_slice() {
        [] => return Html::default(),
        [only] => {
            let (label, onclick) = (only.remedy(), only.callback(&playground).reform(|_| ()));
            (only.place(), html! { <button type="button" class="button is-small" {onclick}>{ label }</button> })
        }
        [first, others @ ..] => {
            let item = |it: &Holder| MenuItem::new(it.remedy(), it.callback(&playground)).detail(it.place());
            let items: Vec<MenuItem> = holders.iter().map(item).collect();
            let place = say!(draft_secret_places, first = first.place(), count = others.len());
            (place, html! { <Menu label={t!(draft_secret_choose)} class="is-small" {items} /> })
        }
    };
    let text = say!(draft_secret_held, place);
    // The key brings a dismissed strip back when it has something new to say.
    html! { <>{ for [html! { <Strip key={place.to_string()} warns=true {text}>{ remedy }</Strip> }] }</> }
}

impl Holder {
    fn place(&self) -> Message {
        match self {
            Self::Copy(path) | Self::Own(path) => whichagent_words::path(path),
            Self::Session => say!(draft_secret_session),
        }
    }

    fn remedy(&self) -> &'static str {
        match self {
            Self::Copy(_) => t!(draft_secret_remove_file),
            Self::Own(_) => t!(draft_secret_open_file),
            Self::Session => t!(draft_secret_open_session),
        }
    }

    fn callback(&self, playground: &Playground) -> Callback<()> {
        match self {
            Self::Own(path) => {
                let document = Document::File(path.as_str().into());
                playground.callback(move |()| Action::Open(document.clone()))
            }
            Self::Copy(path) => {
                let path = path.clone();
                playground.command(move |now| commands::forget(now.workspace(), &path))
            }
            Self::Session => playground.callback(|()| Action::Open(Document::Session)),
        }
    }
}

fn holders(workspace: &Workspace) -> Vec<Holder> {
    let holder = |finding: secrets::Finding| match finding.file.path() {
        Some(path) if workspace.is_as_on_disk(path) => Holder::Copy(path.into()),
        Some(path) => Holder::Own(path.into()),
        None => Holder::Session,
    };
    let mut holders: Vec<Holder> = secrets::findings(workspace).into_iter().map(holder).collect();
    holders.dedup();
    holders
}
