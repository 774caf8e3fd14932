//! A rule's example, in a small playground of its own.

use std::rc::Rc;

use whichagent_core::Rule;

use crate::editor::CodeEditor;
use crate::files::FileTabs;
use crate::playground::{HistoryButtons, Provider, VerdictLine, press_history_key, use_playground};
use crate::problems::Problems;
use crate::session_form::SessionForm;
use crate::state::{Document, State};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(super) struct LiveExampleProps {
    pub(super) rule: &'static str,
}

#[component]
pub(super) fn LiveExample(props: &LiveExampleProps) -> Html {
    let is_mended = use_state(|| false);
    let Some(example) = Rule::named(props.rule).map(Rule::example) else { return Html::default() };
    let mut state = State::new(if *is_mended { example.good } else { example.bad });
    state.open = Some(Document::of(&example.file)).filter(|file| file.exists(&state.workspace)).or(state.open);
    let choice = |label: &'static str, mended: bool| {
        let (setter, pressed) = (is_mended.setter(), (*is_mended == mended).to_string());
        html! { <button type="button" class="tab" aria-pressed={pressed} onclick={move |_| setter.set(mended)}>{ label }</button> }
    };
    let shows_notes = Rule::named(props.rule).is_some_and(Rule::is_note);
    let playground =
        html! { <Provider key={usize::from(*is_mended)} initial={Rc::new(state)}><Bench {shows_notes} /></Provider> };
    html! {
        <>
            <div class="tabs" role="group" aria-label={t!(rule_pages_example)}>{ choice(t!(rule_pages_example_bad), false) }{ choice(t!(rule_pages_example_good), true) }</div>
            <div>{ for [playground] }</div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct BenchProps {
    shows_notes: bool,
}

#[component]
fn Bench(props: &BenchProps) -> Html {
    let playground = use_playground();
    let content = match playground.state.open.clone() {
        Some(Document::Session) | None => html! { <div class="pane-scroll"><SessionForm /></div> },
        Some(document) => html! { <CodeEditor {document} /> },
    };
    let onkeydown = move |key| press_history_key(&playground, &key);
    html! {
        <div class="rule-example" {onkeydown}>
            <div class="pane-bar document-bar"><FileTabs /><HistoryButtons /></div>
            { content }
            <Problems plain=true shows_notes={props.shows_notes} />
            <VerdictLine />
        </div>
    }
}
