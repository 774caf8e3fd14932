//! The problems of the whole workspace, grouped by rule. Each group can be fixed at once.

use whichagent_core::{Diagnostic, Rule};
use whichagent_words::Words;

use super::fixing::{Batch, Filter, FixAll};
use super::list::ProblemList;
use super::{FixAllSafe, gravest_first, mark};
use crate::controls::{Icon, form, prose};
use crate::playground::use_playground;
use crate::ui::*;

#[component]
pub(crate) fn ProblemGroups() -> Html {
    let playground = use_playground();
    let (filter, opened, fixing) =
        (use_state(Filter::default), use_state(|| None::<&'static str>), use_state(|| None::<Batch>));
    let mut problems = gravest_first(|| playground.analysis.diagnostics());
    problems.retain(|problem| filter.matches(problem));
    let groups = by_rule(problems);

    let group = |problems: &Vec<&Diagnostic>| {
        let (rule, is_open) = (problems[0].rule, *opened == Some(problems[0].rule));
        let (opened, fixing) = (opened.setter(), fixing.setter());
        let fixable = problems.iter().filter(|it| it.fix.is_some()).count();
        let batch = Batch::Rule(rule, Filter::clone(&filter));
        let summary = Rule::named(rule).map_or_else(|| rule.words(), |rule| rule.summary.words().sentence());
        html! {
            <div key={rule} class="problem-group">
                <div class="problem-group-head">
                    <button type="button" aria-expanded={is_open.to_string()} onclick={move |_| opened.set((!is_open).then_some(rule))}>
                        <span class="tree-twist">{ Icon::ChevronRight }</span>
                        { mark(problems[0].severity) }
                        <span class="badge is-neutral">{ problems.len() }</span>
                        <span>{ prose(&summary) }{ " " }<small class="muted">{ rule }</small></span>
                    </button>
                    if fixable > 0 && !playground.options.read_only {
                        <button type="button" class="button is-small" onclick={move |_| fixing.set(Some(batch.clone()))}>
                            { t!(problems_fix_group, count = fixable) }
                        </button>
                    }
                </div>
                if is_open { <ProblemList problems={problems.iter().copied().cloned().collect::<Vec<_>>()} /> }
            </div>
        }
    };
    let (typed, close) = (filter.setter(), fixing.setter());
    html! {
        <div class="problem-groups">
            <div class="row">
                <input type="search" class="input" aria-label={t!(problems_filter)} placeholder={t!(problems_filter_placeholder)}
                    value={filter.0.clone()} oninput={move |event: InputEvent| typed.set(Filter(form::value(&event)))} />
                <FixAllSafe filter={Filter::clone(&filter)} />
            </div>
            <div>{ for groups.iter().map(group) }</div>
            if groups.is_empty() { <p class="empty">{ t!(problems_no_match) }</p> }
            if let Some(batch) = Option::clone(&fixing) { <FixAll {batch} onclose={move |()| close.set(None)} /> }
        </div>
    }
}

/// The groups stand in the order of their first problems.
fn by_rule(problems: Vec<&Diagnostic>) -> Vec<Vec<&Diagnostic>> {
    let mut groups: Vec<Vec<&Diagnostic>> = Vec::new();
    for problem in problems {
        match groups.iter_mut().find(|group| group[0].rule == problem.rule) {
            Some(group) => group.push(problem),
            None => groups.push(vec![problem]),
        }
    }
    groups
}
