//! The three panes: files, the open document, and the result. Where they do not fit, they are tabs.

use whichagent_core::Scope;
use yew::prelude::*;

use super::undo::use_history_keys;
use super::{HistoryButtons, Playground, VerdictLine, use_playground};
use crate::editor::CodeEditor;
use crate::files::{DocumentBar, Files, commands, invitation};
use crate::importing::{Pick, use_importing};
use crate::inspector::Inspector;
use crate::problems::Problems;
use crate::rule_pages::RulePage;
use crate::session_form::SessionForm;
use crate::state::{Action, Document, Pane};

const PANES: [(Pane, &str); 3] = [(Pane::Files, "Files"), (Pane::Editor, "Editor"), (Pane::Result, "Result")];

#[component]
pub(crate) fn Panes() -> Html {
    let playground = use_playground();
    let importing = use_importing();
    use_history_keys();
    let (current, compact) = (playground.state.pane, playground.options.compact);
    let switch = |(pane, label): (Pane, &'static str)| {
        let onclick = playground.callback(move |_| Action::ShowPane(pane));
        html! { <button type="button" class="tab" aria-pressed={(current == pane).to_string()} {onclick}>{ label }</button> }
    };
    let class = |pane: Pane, name: &'static str| classes!("pane", name, (current == pane).then_some("is-current"));
    html! {
        <div class={classes!("playground", compact.then_some("is-compact"))}>
            <div class="pane-switch">
                <div class="tabs" role="group" aria-label="Pane">{ for PANES.into_iter().skip(compact.into()).map(switch) }</div>
                <HistoryButtons />
            </div>
            <div class="panes">
                if !compact {
                    <section class={class(Pane::Files, "files-pane")} aria-label="Files"><Files onpick={&importing.pick} /></section>
                }
                <section class={class(Pane::Editor, "editor-pane")} aria-label="Editor">
                    <DocumentBar />
                    { document(&playground, &importing.pick) }
                    if playground.state.open.is_some() { <Problems /> }
                </section>
                <section class={class(Pane::Result, "result-pane")} aria-label="Result"><Inspector /></section>
            </div>
            <VerdictLine />
            if let Some(id) = playground.state.rule.clone() { <RulePage {id} /> }
            { importing.view }
        </div>
    }
}

fn document(playground: &Playground, onpick: &Callback<Pick>) -> Html {
    match playground.state.open.clone() {
        Some(Document::Session) => html! { <div class="pane-scroll"><SessionForm /></div> },
        Some(document) => html! { <CodeEditor {document} /> },
        None if playground.options.read_only => html! { <p class="empty">{ "There are no files." }</p> },
        None => {
            let onclick = playground.command(|now| commands::new_agent(now, Scope::Project)).reform(|_| ());
            html! {
                <div class="no-document">
                    { invitation(onpick) }
                    <button type="button" class="button is-primary" {onclick}>{ "Write a new agent" }</button>
                </div>
            }
        }
    }
}
