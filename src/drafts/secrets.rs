//! Says when a draft holds a likely secret, and offers to take its file out of the browser's storage.

use whichagent_core::{Workspace, secrets};
use yew::prelude::*;

use crate::controls::{Menu, MenuItem, count};
use crate::files::commands;
use crate::header::Strip;
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Document};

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
            let place = format!("{} and {}", first.place(), count(others.len(), "other place"));
            (place, html! { <Menu label="Choose a place" class="is-small" {items} /> })
        }
    };
    let text = format!("This draft is saved in your browser, and holds a likely secret in {place}.");
    // The key brings a dismissed strip back when it has something new to say.
    html! { <>{ for [html! { <Strip key={place} warns=true {text}>{ remedy }</Strip> }] }</> }
}

impl Holder {
    fn place(&self) -> String {
        match self {
            Self::Copy(path) | Self::Own(path) => format!("`{path}`"),
            Self::Session => "the session's flags or variables".into(),
        }
    }

    fn remedy(&self) -> &'static str {
        match self {
            Self::Copy(_) => "Remove that file",
            Self::Own(_) => "Open that file",
            Self::Session => "Open the session",
        }
    }

    fn callback(&self, playground: &Playground) -> Callback<()> {
        match self {
            Self::Own(path) => {
                let document = Document::File(path.clone());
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
    let holder = |finding: secrets::Finding| match finding.file {
        file if workspace.is_as_on_disk(&file) => Holder::Copy(file),
        file if workspace.files.contains_key(&file) => Holder::Own(file),
        _ => Holder::Session,
    };
    let mut holders: Vec<Holder> = secrets::findings(workspace).into_iter().map(holder).collect();
    holders.dedup();
    holders
}
