//! The Problems list, of the open document or of all.

mod fixing;
mod problem;
mod severity;

use whichagent_core::{Diagnostic, Severity};
use yew::prelude::*;

use self::fixing::FixAll;
use self::problem::Item;
pub(crate) use self::severity::{icon, mark, tally, tone};
use crate::controls::Icon;
use crate::playground::use_playground;

/// Problems are rendered this many at a time.
const PAGE: usize = 20;

#[derive(PartialEq, Properties)]
pub(crate) struct ProblemsProps {
    /// For a rule's own example: every file's problems, with no controls but their fixes.
    #[prop_or_default]
    pub(crate) plain: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct View {
    of_all: bool,
    more_pages: usize,
    /// The index of the problem whose fix is previewed.
    previewed: Option<usize>,
    is_fixing_all: bool,
}

#[component]
pub(crate) fn Problems(props: &ProblemsProps) -> Html {
    let playground = use_playground();
    let handle = use_state_eq(View::default);
    let (view, analysis) = (*handle, &playground.analysis);
    let set = |next: View| {
        let handle = handle.setter();
        Callback::from(move |()| handle.set(next))
    };
    let click = |next: View| set(next).reform(|_: MouseEvent| ());
    let close_preview = set(View { previewed: None, ..view });
    use_effect_with((playground.state.open.clone(), analysis.diagnostics().len()), move |_| close_preview.emit(()));
    if playground.options.conceals("problems") {
        return Html::default();
    }

    let files = playground.state.open.as_ref().map(|open| open.files()).unwrap_or_default();
    let own: Vec<&Diagnostic> = files.iter().flat_map(|file| analysis.diagnostics_in(file)).collect();
    let (of_all, own_count) = (view.of_all || props.plain, own.len());
    let problems = if of_all { gravest_first(|| analysis.diagnostics()) } else { own };
    let safe = problems.iter().filter(|problem| problem.fix.as_ref().is_some_and(|fix| fix.safe)).count();
    let shown = PAGE * (view.more_pages + 1);
    let item = |(index, problem): (usize, &&Diagnostic)| {
        let is_previewed = view.previewed == Some(index);
        let onpreview = click(View { previewed: (!is_previewed).then_some(index), ..view });
        Item { playground: &playground, problem, links_rule: !props.plain, is_previewed, onpreview }.view()
    };
    let tab = |label: &'static str, number: usize, of_all: bool| {
        html! {
            <button type="button" class="tab" aria-pressed={(view.of_all == of_all).to_string()} onclick={click(View { of_all, ..View::default() })}>
                { label }{ " " }<span class="badge is-neutral">{ number }</span>
            </button>
        }
    };
    html! {
        <div class="problems" role="group" aria-label="Problems">
            if !props.plain {
                <div class="pane-bar">
                    <h2>{ "Problems" }</h2>
                    <div class="tabs">{ tab("Here", own_count, false) }{ tab("All", analysis.diagnostics().len(), true) }</div>
                    if safe > 0 && !playground.options.read_only {
                        <button type="button" class="button is-small" onclick={click(View { is_fixing_all: true, ..view })}>{ "Fix all safe" }</button>
                    }
                </div>
            }
            <div class="pane-scroll">
                <ul>{ for problems.iter().enumerate().take(shown).map(item) }</ul>
                if problems.is_empty() {
                    <p class="empty"><span class="toned is-ok">{ Icon::Check }</span>{ if of_all { "No problems." } else { "No problems here." } }</p>
                } else if problems.len() > shown {
                    <button type="button" class="button is-small problems-more" onclick={click(View { more_pages: view.more_pages + 1, ..view })}>
                        { format!("Show more of the other {}", problems.len() - shown) }
                    </button>
                }
            </div>
            if view.is_fixing_all {
                <FixAll files={(!of_all).then(|| files.iter().map(|file| (*file).to_owned()).collect::<Vec<_>>())}
                    onclose={set(View { is_fixing_all: false, ..view })} />
            }
        </div>
    }
}

/// Errors, warnings that widen access, other warnings, hints; and within each, by file.
fn gravest_first<'a, I: Iterator<Item = &'a Diagnostic>>(all: impl Fn() -> I) -> Vec<&'a Diagnostic> {
    let ranks =
        [Severity::Error, Severity::Warning, Severity::Hint].into_iter().flat_map(|it| [(it, true), (it, false)]);
    ranks.flat_map(|rank| all().filter(move |problem| (problem.severity, problem.widens_access) == rank)).collect()
}
