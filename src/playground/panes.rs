//! The three panes: files, the open document, and the result. Where they do not fit, they are tabs.

use whichagent_core::Scope;
use whichagent_words::Phrase;

use super::undo::use_history_keys;
use super::{HistoryButtons, Options, Playground, VerdictLine, use_playground};
use crate::controls::{Edge, use_pane_size};
use crate::editor::CodeEditor;
use crate::files::{DocumentBar, Files, commands, use_renamed_agent};
use crate::importing::{Pick, use_importing};
use crate::inspector::Inspector;
use crate::overview::Overview;
use crate::problems::Problems;
use crate::rule_pages::RulePage;
use crate::session_form::SessionForm;
use crate::state::{Action, Document, Pane};
use crate::ui::*;
use crate::welcome::{Invitation, Welcome};

const PANES: [(Pane, Phrase); 3] = [
    (Pane::Files, phrase!(playground_files)),
    (Pane::Editor, phrase!(playground_editor)),
    (Pane::Result, phrase!(playground_result)),
];

#[component]
pub(crate) fn Panes() -> Html {
    let playground = use_playground();
    let importing = use_importing();
    use_history_keys();
    use_renamed_agent();
    let (files, result) = (use_pane_size("Files", 19), use_pane_size("Result", 39));
    let Options { compact, only, .. } = *playground.options;
    let current = only.unwrap_or(playground.state.pane);
    let shows_overview = playground.state.shows_overview && playground.options.offers_overview();
    let switch = |(pane, label): (Pane, Phrase)| {
        let label = if shows_overview && pane == Pane::Editor { t!(playground_overview) } else { label.text() };
        let onclick = playground.callback(move |_| Action::ShowPane(pane));
        html! { <button type="button" class="tab" aria-pressed={(current == pane).to_string()} {onclick}>{ label }</button> }
    };
    let class = |pane: Pane, name: &'static str| classes!("pane", name, (current == pane).then_some("is-current"));
    html! {
        <div class={classes!("playground", compact.then_some("is-compact"), only.map(|_| "has-one-pane"))}>
            if playground.options.welcomes { <Welcome onpick={&importing.pick} /> }
            <div class="pane-switch">
                <div class="tabs" role="group" aria-label={t!(playground_pane)}>{ for PANES.into_iter().skip(compact.into()).map(switch) }</div>
                <HistoryButtons />
            </div>
            <div class="panes">
                if !compact {
                    <section class={classes!(class(Pane::Files, "files-pane"), files.class())} style={files.style()} aria-label={t!(playground_files)}>
                        <Files onpick={&importing.pick} />
                    </section>
                    { files.splitter(Edge::Left) }
                }
                if shows_overview {
                    <section class={class(Pane::Editor, "editor-pane")} aria-label={t!(playground_overview)}><Overview /></section>
                } else {
                    <section class={class(Pane::Editor, "editor-pane")} aria-label={t!(playground_editor)}>
                        <DocumentBar onpick={&importing.pick} />
                        { document(&playground, &importing.pick) }
                        if playground.state.open.is_some() { <Problems /> }
                    </section>
                    { result.splitter(Edge::Right) }
                    <section class={classes!(class(Pane::Result, "result-pane"), result.class())} style={result.style()} aria-label={t!(playground_result)}>
                        <Inspector />
                    </section>
                }
            </div>
            if !shows_overview { <VerdictLine /> }
            if let Some(id) = playground.state.rule.clone() { <RulePage {id} /> }
            { importing.view }
        </div>
    }
}

fn document(playground: &Playground, onpick: &Callback<Pick>) -> Html {
    match playground.state.open.clone() {
        Some(Document::Session) => html! { <div class="pane-scroll"><SessionForm /></div> },
        Some(document) => html! { <CodeEditor {document} /> },
        None if playground.options.read_only => html! { <p class="empty">{ t!(playground_no_files) }</p> },
        None => {
            let onclick = playground.command(|now| commands::new_agent(now, Scope::Project)).reform(|_| ());
            html! {
                <div class="no-document">
                    <Invitation {onpick} />
                    <button type="button" class="button" {onclick}>{ t!(playground_new_agent) }</button>
                </div>
            }
        }
    }
}
