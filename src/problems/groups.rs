//! The problems of the whole workspace, grouped by rule. Each group can be fixed at once.

use whichagent_core::{Diagnostic, Rule};
use yew::prelude::*;

use super::fixing::{Batch, FixAll};
use super::list::ProblemList;
use super::{gravest_first, mark};
use crate::controls::{Icon, form, prose, sentence};
use crate::playground::use_playground;

#[component]
pub(crate) fn ProblemGroups() -> Html {
    let playground = use_playground();
    let (filter, opened, fixing) =
        (use_state(String::new), use_state(|| None::<&'static str>), use_state(|| None::<Batch>));
    let wanted = filter.trim().to_lowercase();
    let mut problems = gravest_first(|| playground.analysis.diagnostics());
    problems.retain(|problem| wanted.is_empty() || matches(problem, &wanted));
    let groups = by_rule(problems);

    let group = |problems: &Vec<&Diagnostic>| {
        let (rule, is_open) = (problems[0].rule, *opened == Some(problems[0].rule));
        let (opened, fixing) = (opened.setter(), fixing.setter());
        let fixable = playground.analysis.diagnostics().filter(|it| it.rule == rule && it.fix.is_some()).count();
        let summary = Rule::named(rule).map_or_else(|| rule.into(), |rule| sentence(rule.summary));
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
                        <button type="button" class="button is-small" onclick={move |_| fixing.set(Some(Batch::Rule(rule)))}>
                            { if fixable == 1 { "Fix it…".into() } else { format!("Fix {fixable}…") } }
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
            <input type="search" class="input" aria-label="Filter problems" placeholder="Filter by file, rule, severity or wording"
                value={String::clone(&filter)} oninput={move |event: InputEvent| typed.set(form::value(&event))} />
            <div>{ for groups.iter().map(group) }</div>
            if groups.is_empty() { <p class="empty">{ "No problem matches." }</p> }
            if let Some(batch) = Option::clone(&fixing) { <FixAll {batch} onclose={move |()| close.set(None)} /> }
        </div>
    }
}

fn matches(problem: &Diagnostic, filter: &str) -> bool {
    let texts = [problem.rule, &problem.place.file, &problem.message, &problem.severity.to_string()];
    texts.iter().any(|text| text.to_lowercase().contains(filter))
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
