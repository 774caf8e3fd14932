//! The three panes: files, the open document, and the result. Where they do not fit, they are tabs.

use yew::prelude::*;

use super::use_playground;
use crate::editor::CodeEditor;
use crate::importing::use_importing;
use crate::inspector::Inspector;
use crate::session_form::SessionForm;
use crate::state::{Action, Document, Pane};

#[component]
pub(crate) fn Panes() -> Html {
    let playground = use_playground();
    let state = &playground.state;
    let importing = use_importing();
    let switch = |(pane, label): (Pane, &'static str)| {
        let onclick = playground.callback(move |_| Action::ShowPane(pane));
        html! { <button class="tab" aria-pressed={(state.pane == pane).to_string()} {onclick}>{ label }</button> }
    };
    let class = |pane: Pane, name: &'static str| classes!("pane", name, (state.pane == pane).then_some("is-current"));
    let file = |document: Document| {
        let name = document.name().to_owned();
        let onclick = playground.callback(move |_| Action::Open(document.clone()));
        html! { <button class="button is-quiet" {onclick}>{ name }</button> }
    };
    let documents = state.workspace.files.keys().cloned().map(Document::File).chain([Document::Session]);
    html! {
        <div class={classes!("playground", playground.options.compact.then_some("is-compact"))}>
            <div class="pane-switch tabs" role="group" aria-label="Pane">
                { for [(Pane::Files, "Files"), (Pane::Editor, "Editor"), (Pane::Result, "Result")].map(switch) }
            </div>
            <div class="panes">
                <section class={class(Pane::Files, "files-pane")} aria-label="Files">{ for documents.map(file) }</section>
                <section class={class(Pane::Editor, "editor-pane")} aria-label="Editor">
                    if state.open == Some(Document::Session) {
                        <div class="pane-scroll"><SessionForm /></div>
                    } else if let Some(document) = &state.open {
                        <CodeEditor document={document.clone()} />
                    }
                </section>
                <section class={class(Pane::Result, "result-pane")} aria-label="Result"><Inspector /></section>
            </div>
            { importing.view }
        </div>
    }
}
