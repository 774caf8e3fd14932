//! Keeps one CodeMirror view and one playground in step.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::assistance::Reading;
use super::text::EditorText;
use crate::bridge::Editor;
use crate::importing::{Target, paste};
use crate::playground::Playground;
use crate::state::{Action, Document};

/// What the editor shows now.
struct Shown {
    playground: Playground,
    document: Document,
    text: EditorText,
    /// How many edits the state will have had once those that were sent arrive.
    typed: u32,
    /// The byte at which the last edit began, until that edit has been analysed.
    edited_at: Option<usize>,
}

impl Shown {
    /// Asks the core about the editor's text, with the last keys in it. `None` if the workspace has refused them.
    fn ask(&self, question: impl FnOnce(&Reading) -> Option<JsValue>) -> Option<JsValue> {
        let (analysis, file) = (self.playground.latest_analysis(), &self.document.source());
        let is_in_step = self.document.read(analysis.workspace()).is_some_and(|it| it.text() == self.text.source());
        is_in_step.then(|| question(&Reading { analysis: &analysis, file, text: &self.text })).flatten()
    }
}

type Shared = Rc<RefCell<Option<Shown>>>;
type Handler = Closure<dyn Fn(JsValue) -> JsValue>;

pub(super) struct Host {
    editor: Editor,
    shown: Shared,
    revealed: Option<Rc<Range<usize>>>,
    _handlers: Vec<Handler>,
}

impl Host {
    pub(super) fn new(parent: &Element) -> Self {
        let shown = Shared::default();
        let host = Object::new();
        let offer = |name: &str, handle: fn(&Shared, &JsValue) -> Option<JsValue>| {
            let shown = shown.clone();
            let handler = Handler::new(move |input| handle(&shown, &input).unwrap_or(JsValue::NULL));
            let _ = Reflect::set(&host, &name.into(), handler.as_ref());
            handler
        };
        let _handlers = vec![
            offer("changed", changed),
            offer("pasted", pasted),
            offer("complete", |shown, at| shown.borrow().as_ref()?.ask(|it| it.complete(position(at)?))),
            offer("hover", hover),
            offer("undo", |shown, _| dispatch(shown, Action::Undo)),
            offer("redo", |shown, _| dispatch(shown, Action::Redo)),
        ];
        Self { editor: Editor::new(parent, &host), shown, revealed: None, _handlers }
    }

    pub(super) fn show(&mut self, playground: Playground, document: Document) {
        let state = playground.state.clone();
        if self.shown.borrow().as_ref().is_some_and(|shown| shown.typed > state.typed) {
            return;
        }
        let contents = document.read(&state.workspace).unwrap_or_default();
        // An edit of a file that is not UTF-8 would change bytes that the person did not touch.
        let read_only = playground.options.read_only || contents.as_str().is_none();
        let text = EditorText::new(contents);
        self.editor.show(document.name(), &text.shown(), read_only, labels(&document));
        let reading = Reading { analysis: &playground.analysis, file: &document.source(), text: &text };
        self.editor.mark(&reading.marks(&playground.options));
        if let Some(bytes) = &state.reveal
            && !self.revealed.as_ref().is_some_and(|revealed| Rc::ptr_eq(revealed, bytes))
        {
            self.editor.reveal(text.position(bytes.start), text.position(bytes.end));
        }
        self.revealed = state.reveal.clone();
        let shown = Shown { playground: playground.clone(), document, text, typed: state.typed, edited_at: None };
        if let Some(byte) = self.shown.replace(Some(shown)).and_then(|before| before.edited_at) {
            select_agent_at(&playground, byte);
        }
    }
}

/// In the order of `Labels` in `src/web/editor/host.ts`.
fn labels(document: &Document) -> Vec<String> {
    vec![
        t!(editor_label, name = document.name()),
        t!(editor_placeholder).into(),
        t!(editor_completions).into(),
        t!(editor_control_character).into(),
        t!(editor_selection_deleted).into(),
    ]
}

/// In a document that defines several agents, lets the Result follow the one that is being edited.
fn select_agent_at(playground: &Playground, byte: usize) {
    let Playground { state, analysis, .. } = playground;
    let agents = state.open.iter().flat_map(|open| analysis.agents_in(open.source()));
    let starts = agents.filter_map(|agent| Some((agent.place()?.span.start, agent)));
    let edited = starts.filter(|(start, _)| *start <= byte).max_by_key(|(start, _)| *start).map(|(_, agent)| agent);
    if let Some(agent) = edited.filter(|agent| Some(*agent) != state.open_agent(analysis)) {
        playground.dispatch(Action::SelectAgent(Some(agent.name().into())));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.editor.destroy();
    }
}

fn changed(shared: &Shared, changes: &JsValue) -> Option<JsValue> {
    let change = |change: JsValue| {
        let change: Array = change.unchecked_into();
        Some((position(&change.get(0))?..position(&change.get(1))?, change.get(2).as_string()?))
    };
    let changes: Vec<_> = changes.unchecked_ref::<Array>().iter().map(change).collect::<Option<_>>()?;
    let (playground, action) = {
        let mut shown = shared.borrow_mut();
        let shown = shown.as_mut()?;
        let contents = shown.text.edited(&changes);
        shown.edited_at = changes.first().map(|(range, _)| shown.text.byte(range.start));
        shown.text = EditorText::new(contents.clone());
        shown.typed += 1;
        (shown.playground.clone(), Action::Type(shown.document.clone(), contents))
    };
    playground.dispatch(action);
    None
}

fn dispatch(shared: &Shared, action: Action) -> Option<JsValue> {
    let playground = shared.borrow().as_ref()?.playground.clone();
    playground.dispatch(action);
    None
}

fn pasted(shared: &Shared, offer: &JsValue) -> Option<JsValue> {
    let offer: &Array = offer.unchecked_ref();
    let (playground, document) = shared.borrow().as_ref().map(|it| (it.playground.clone(), it.document.clone()))?;
    let target = if offer.get(1).is_truthy() { Target::Selection(&document) } else { Target::Cursor(&document) };
    Some(paste(&playground, &offer.get(0).as_string()?, target).into())
}

fn hover(shared: &Shared, at: &JsValue) -> Option<JsValue> {
    let shown = shared.borrow();
    shown.as_ref().filter(|shown| !shown.playground.options.conceals("problems"))?.ask(|it| it.hover(position(at)?))
}

fn position(value: &JsValue) -> Option<usize> {
    value.as_f64().map(|position| position as usize)
}
