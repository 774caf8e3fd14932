//! The Problems list, of the open document or of all.

mod fixing;
mod groups;
mod list;
mod problem;
mod severity;

use whichagent_core::{Agent, Diagnostic, Severity};

use self::fixing::{Batch, Filter, FixAll};
pub(crate) use self::groups::ProblemGroups;
use self::list::{PAGE, list, use_paging};
pub(crate) use self::problem::fix_button;
pub(crate) use self::severity::{icon, look, mark, tally, tone};
use crate::controls::{Edge, Icon, use_pane_size};
use crate::playground::{Checked, Playground, use_checked, use_playground};
use crate::ui::*;

#[derive(PartialEq, Properties)]
pub(crate) struct ProblemsProps {
    /// For a rule's own example: every file's problems, with no controls but their fixes.
    #[prop_or_default]
    pub(crate) plain: bool,
    /// The open document's notes are listed too.
    #[prop_or_default]
    pub(crate) shows_notes: bool,
}

#[component]
pub(crate) fn Problems(props: &ProblemsProps) -> Html {
    let playground = use_playground();
    let analysis = &playground.analysis;
    let shows_all = use_state_eq(|| props.plain);
    let Checked(checked) = use_checked();
    let all = if *shows_all { analysis } else { &checked };
    let paging = use_paging((playground.state.open.clone(), all.diagnostics().len(), *shows_all));
    let size = use_pane_size("Problems", 40);
    let was_unfolded = use_state_eq(|| props.plain);
    if playground.options.conceals("problems") {
        return Html::default();
    }

    let files = playground.state.open.as_ref().map(|open| open.sources()).unwrap_or_default();
    let own: Vec<&Diagnostic> = files.iter().flat_map(|file| analysis.diagnostics_in(file)).collect();
    let (own_count, all_count) = (own.len(), all.diagnostics().len().max(own.len()));
    if !*was_unfolded && !*shows_all && is_told_by_verdict(&playground, &own) {
        let unfold = was_unfolded.setter();
        return html! {
            <div class="problems is-empty" role="group" aria-label={t!(problems_title)}>
                <div class="pane-bar">
                    <button type="button" class="problems-fold" aria-expanded="false" onclick={move |_| unfold.set(true)}>
                        <span class="tree-twist">{ Icon::ChevronRight }</span><strong>{ t!(problems_title) }</strong>{ " " }
                        <span class="muted">{ t!(problems_counts, here = own_count, all = all_count) }</span>
                    </button>
                    if all.diagnostics().filter(|problem| has_safe_fix(problem)).count() > own_count { <FixAllSafe /> }
                </div>
            </div>
        };
    }
    // A note asks for no change, so it is no problem. But the example of a rule that only makes notes must show one.
    let notes: Vec<Diagnostic> =
        files.iter().filter(|_| props.shows_notes).flat_map(|file| analysis.notes_in(file)).collect();
    let mut problems = if *shows_all { gravest_first(|| analysis.diagnostics()) } else { own };
    problems.extend(&notes);
    let tab = |label: &'static str, number: usize, of_all: bool| {
        let setter = shows_all.setter();
        html! {
            <button type="button" class="tab" aria-pressed={(*shows_all == of_all).to_string()} onclick={move |_| setter.set(of_all)}>
                { label }{ " " }<span class="badge is-neutral">{ number }</span>
            </button>
        }
    };
    let all_clear = problems.is_empty().then(|| {
        let text = if *shows_all { t!(problems_none) } else { t!(problems_none_here) };
        html! { <p class="empty"><span class="toned is-ok">{ Icon::Check }</span><span class="truncate">{ text }</span></p> }
    });
    let is_grouped = *shows_all && problems.len() > PAGE;
    let class = classes!("problems", all_clear.as_ref().map(|_| "is-empty"), size.class());
    html! {
        <>
            if all_clear.is_none() && !props.plain { { size.splitter(Edge::Bottom) } }
            <div {class} style={size.style()} role="group" aria-label={t!(problems_title)}>
                if props.plain {
                    { for all_clear }
                } else {
                    <div class="pane-bar">
                        <h2>{ t!(problems_title) }</h2>
                        <div class="tabs">
                            if all_count > own_count || *shows_all { { tab(t!(problems_here), own_count, false) }{ tab(t!(problems_all), all_count, true) } }
                        </div>
                        { for all_clear }
                        if !is_grouped { <FixAllSafe /> }
                    </div>
                }
                if is_grouped {
                    <div class="pane-scroll"><ProblemGroups /></div>
                } else if !problems.is_empty() {
                    <div class="pane-scroll">{ list(&playground, &problems, &paging, !props.plain) }</div>
                }
            </div>
        </>
    }
}

fn has_safe_fix(problem: &Diagnostic) -> bool {
    problem.fix.as_ref().is_some_and(|fix| fix.safe)
}

/// Whether the verdict says all that the list would: there is one problem, and its fix needs no review.
fn is_told_by_verdict(playground: &Playground, problems: &[&Diagnostic]) -> bool {
    let [only] = problems else { return false };
    let agent = playground.state.open_agent(&playground.analysis);
    let is_shown = |agent: &Agent| playground.state.agent.as_deref().is_none_or(|name| name == agent.name());
    has_safe_fix(only) && agent.filter(is_shown).and_then(Agent::chief_problem) == Some(only)
}

#[derive(PartialEq, Properties)]
struct FixAllSafeProps {
    #[prop_or_default]
    filter: Filter,
}

/// A button that previews the safe fixes of the whole workspace that match a filter, if there are any.
#[component]
fn FixAllSafe(FixAllSafeProps { filter }: &FixAllSafeProps) -> Html {
    let (playground, is_open) = (use_playground(), use_state(|| false));
    let (open, close) = (is_open.setter(), is_open.setter());
    let is_offered = use_checked().0.diagnostics().any(|problem| has_safe_fix(problem) && filter.matches(problem));
    let label = if filter.is_set() { t!(problems_fix_safe_matching) } else { t!(problems_fix_safe) };
    html! {
        if is_offered && !playground.options.read_only {
            <button type="button" class="button is-small" onclick={move |_| open.set(true)}>{ label }</button>
            if *is_open {
                <FixAll batch={Batch::Safe(filter.clone())} onclose={move |()| close.set(false)} />
            }
        }
    }
}

/// Errors, warnings that widen access, other warnings, hints; and within each, by file.
fn gravest_first<'a, I: Iterator<Item = &'a Diagnostic>>(all: impl Fn() -> I) -> Vec<&'a Diagnostic> {
    let ranks =
        [Severity::Error, Severity::Warning, Severity::Hint].into_iter().flat_map(|it| [(it, true), (it, false)]);
    ranks.flat_map(|rank| all().filter(move |problem| (problem.severity, problem.widens_access) == rank)).collect()
}
