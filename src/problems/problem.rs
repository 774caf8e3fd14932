//! One problem: what Claude Code does, what to write, where, and its fix.

use whichagent_core::{Diagnostic, Place};
use whichagent_words::Words;

use super::{fixing, mark};
use crate::controls::{Icon, prose};
use crate::playground::Playground;
use crate::state::{Action, Document};
use crate::ui::*;

/// The most other places that one problem links to.
const RELATED: usize = 5;

pub(super) struct Item<'a> {
    pub(super) playground: &'a Playground,
    pub(super) problem: &'a Diagnostic,
    /// Whether the rule's id leads to its page.
    pub(super) links_rule: bool,
    pub(super) is_previewed: bool,
    pub(super) onpreview: Callback<MouseEvent>,
}

impl Item<'_> {
    pub(super) fn view(&self) -> Html {
        let Self { playground, problem, .. } = *self;
        let rule = problem.rule;
        let related = problem.related.iter().take(RELATED).map(|(place, label)| {
            html! { <button type="button" class="link" onclick={self.go_to(place)}>{ prose(label) }</button> }
        });
        html! {
            <li class="problem">
                { mark(problem.severity) }
                <button type="button" class="problem-message" onclick={self.go_to(&problem.place)}>
                    { prose(&problem.message.words().sentence()) }
                    if problem.widens_access { { " " }<span class="badge is-warning">{ t!(problems_widens_access) }</span> }
                </button>
                if let Some(help) = &problem.help { <p class="muted">{ prose(&help.words().sentence()) }</p> }
                <div class="row problem-foot">
                    { for self.fix() }
                    <span>{ self.whereabouts() }</span>
                    if self.links_rule {
                        <button type="button" class="link" onclick={playground.callback(move |_| Action::ShowRule(Some(rule.into())))}>
                            { rule }
                        </button>
                    }
                    { for related }
                </div>
                if self.is_previewed { { for fixing::preview(&playground.state.workspace, problem) } }
            </li>
        }
    }

    fn fix(&self) -> Option<Html> {
        let fix = self.problem.fix.as_ref()?;
        Some(html! {
            <div class="row problem-fix">
                { for fix_button(self.playground, self.problem) }
                <button type="button" class="button is-small is-quiet" aria-expanded={self.is_previewed.to_string()}
                    onclick={&self.onpreview}>
                    { if fix.safe { t!(problems_preview) } else { t!(problems_review_first) } }
                </button>
            </div>
        })
    }

    fn whereabouts(&self) -> String {
        let (Playground { state, analysis, .. }, place) = (self.playground, &self.problem.place);
        let document = Document::of(&place.file);
        if document == Document::Session {
            return t!(problems_in_session).into();
        }
        let line = analysis.position(place).line;
        if state.open.as_ref() == Some(&document) { t!(problems_line, line) } else { format!("{}:{line}", place.file) }
    }

    fn go_to(&self, place: &Place) -> Callback<MouseEvent> {
        let (playground, document, bytes) = (self.playground.clone(), Document::of(&place.file), place.span.clone());
        Callback::from(move |_| {
            playground.dispatch(Action::Open(document.clone()));
            playground.dispatch(Action::Reveal(document.clone(), bytes.clone()));
        })
    }
}

/// Applies the problem's fix, if it has one and the workspace can be changed.
pub(crate) fn fix_button(playground: &Playground, problem: &Diagnostic) -> Option<Html> {
    let fix = problem.fix.as_ref().filter(|_| !playground.options.read_only)?;
    let problem = problem.clone();
    let onclick = playground.command(move |now| fixing::apply(now, &problem)).reform(|_| ());
    Some(html! {
        <button type="button" class="button is-small" {onclick}>
            { Icon::Fix }<span>{ prose(&say!(problems_fix_button, title = fix.title)) }</span>
        </button>
    })
}
