//! Says when a draft holds a likely secret, and offers to take its file out of the browser's storage.

use std::collections::BTreeSet;

use whichagent_core::{FileOrigin, Workspace, secrets};
use yew::prelude::*;

use crate::controls::{Menu, MenuItem, count};
use crate::files::commands;
use crate::header::Strip;
use crate::playground::{Playground, use_playground};
use crate::state::{Action, Document};

/// Where a likely secret is stored.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    File(String),
    /// The file no longer has it, or was deleted, but its origin keeps the bytes that it came with.
    FirstVersion(String),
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
            (place, html! { <Menu label="Remove a file" class="is-small" {items} /> })
        }
    };
    let text = format!("This draft is saved in your browser, and holds a likely secret in {place}.");
    // The key brings a dismissed strip back when it has something new to say.
    html! { <>{ for [html! { <Strip key={place} warns=true {text}>{ remedy }</Strip> }] }</> }
}

impl Holder {
    fn place(&self) -> String {
        match self {
            Self::File(path) => format!("`{path}`"),
            Self::FirstVersion(path) => format!("its copy of `{path}` as it came from your disk"),
            Self::Session => "the session's flags or variables".into(),
        }
    }

    fn remedy(&self) -> &'static str {
        if *self == Self::Session { "Open the session" } else { "Remove that file" }
    }

    fn callback(&self, playground: &Playground) -> Callback<()> {
        match self {
            Self::File(path) | Self::FirstVersion(path) => {
                let path = path.clone();
                playground.command(move |now| commands::forget(now.workspace(), &path))
            }
            Self::Session => playground.callback(|()| Action::Open(Document::Session)),
        }
    }
}

fn holders(workspace: &Workspace) -> Vec<Holder> {
    let holder = |finding: secrets::Finding| {
        if workspace.files.contains_key(&finding.file) { Holder::File(finding.file) } else { Holder::Session }
    };
    let mut holders: BTreeSet<Holder> = secrets::findings(workspace).into_iter().map(holder).collect();
    for secrets::Finding { file, .. } in secrets::findings(&first_versions(workspace)) {
        if !holders.contains(&Holder::File(file.clone())) {
            holders.insert(Holder::FirstVersion(file));
        }
    }
    holders.into_iter().collect()
}

/// The files that have been edited or deleted, as they came from a disk.
fn first_versions(workspace: &Workspace) -> Workspace {
    let mut first = Workspace::default();
    for (path, origin) in workspace.origins.iter() {
        if let FileOrigin::Disk(file) = origin
            && workspace.files.get(path) != Some(&file.contents)
        {
            first.files.insert(path.into(), file.contents.clone());
        }
    }
    first
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATH: &str = "project/CLAUDE.md";

    #[test]
    fn a_secret_is_held_until_its_file_is_forgotten() {
        let mut workspace = Workspace::default();
        workspace.take_file(PATH, "postgres://app:k8Jw2nQz@db.internal/app".into(), "shop", "CLAUDE.md");
        assert_eq!(holders(&workspace), [Holder::File(PATH.into())]);
        workspace.files.insert(PATH.into(), "Nothing here.".into());
        assert_eq!(holders(&workspace), [Holder::FirstVersion(PATH.into())]);
        workspace.files.clear();
        assert_eq!(holders(&workspace), [Holder::FirstVersion(PATH.into())]);
        workspace.forget_file(PATH);
        assert_eq!(holders(&workspace), []);
    }
}
