//! The list of rules, and each rule's page, in a dialog over the workspace.

mod example;
mod often_said;

use whichagent_core::{Evidence, Rule, Severity};
use yew::prelude::*;

use self::example::LiveExample;
pub(crate) use self::often_said::OFTEN_SAID;
use crate::controls::{Dialog, Icon, prose, sentence};
use crate::playground::{Playground, use_playground};
use crate::problems::{icon, tone};
use crate::state::Action;

const GROUPS: [(Severity, &str, &str); 3] = [
    (Severity::Error, "Errors", "Claude Code skips the file, can never launch it, or refuses to start."),
    (Severity::Warning, "Warnings", "It runs, but not as written."),
    (Severity::Hint, "Hints", "It does what its author meant. These are advice."),
];

#[component]
pub(crate) fn RulesButton() -> Html {
    let playground = use_playground();
    html! { <button type="button" class="button is-quiet" onclick={show(&playground, "")}>{ "Rules" }</button> }
}

/// Shows the page that the state's `rule` asks for, if any.
#[component]
pub(crate) fn RulePages() -> Html {
    let playground = use_playground();
    let Some(id) = playground.state.rule.as_deref() else { return Html::default() };
    let (title, content) = match Rule::named(id) {
        Some(rule) => (rule.id, page(&playground, rule)),
        None if id == OFTEN_SAID => (often_said::TITLE, often_said::page()),
        None => ("Rules", index(&playground, id)),
    };
    let onclose = playground.callback(|()| Action::ShowRule(None));
    // The key makes each page a new dialog, which starts at its top and takes the focus.
    html! { <>{ for [html! { <Dialog key={title} {title} class="is-wide rules" {onclose}>{ content }</Dialog> }] }</> }
}

fn show(playground: &Playground, id: &'static str) -> Callback<MouseEvent> {
    playground.callback(move |_| Action::ShowRule(Some(id.into())))
}

fn often_said_link(playground: &Playground) -> Html {
    let onclick = show(playground, OFTEN_SAID);
    html! { <p>{ "See also " }<button type="button" class="link" {onclick}>{ often_said::TITLE }</button>{ "." }</p> }
}

fn index(playground: &Playground, unknown: &str) -> Html {
    let entry = |rule: &'static Rule| {
        html! {
            <li><button type="button" onclick={show(playground, rule.id)}>
                <span class="link">{ rule.id }</span><span>{ prose(&sentence(rule.summary)) }</span>
            </button></li>
        }
    };
    let group = |(severity, title, meaning): (Severity, &'static str, &'static str)| {
        html! {
            <div class="rules-group">
                <h3><span class={classes!("toned", tone(severity))}>{ icon(severity) }</span>{ title }<span class="muted">{ meaning }</span></h3>
                <ul>{ for Rule::all().filter(|rule| rule.severity == severity).map(entry) }</ul>
            </div>
        }
    };
    html! {
        <div class="stack">
            if !unknown.is_empty() {
                <div class="callout is-warning">{ Icon::Warning }<p>{ "There is no rule " }<code>{ unknown }</code>{ "." }</p></div>
            }
            { often_said_link(playground) }
            { for GROUPS.map(group) }
        </div>
    }
}

fn page(playground: &Playground, rule: &'static Rule) -> Html {
    let evidence = match rule.evidence {
        Some(Evidence::Recorded) => "Recorded from the real program",
        Some(_) => "From the manual, not recorded",
        None => "Our advice",
    };
    html! {
        <div class="stack rule-page">
            <div class="row">
                <span class={classes!("badge", tone(rule.severity))}>{ icon(rule.severity) }{ rule.severity.to_string() }</span>
                <span class="badge is-neutral">{ evidence }</span>
                <button type="button" class="button is-small is-quiet" onclick={show(playground, "")}>{ "All rules" }</button>
            </div>
            <p><strong>{ prose(&sentence(rule.summary)) }</strong></p>
            { for rule.explanation.split("\n\n").map(|paragraph| html! { <p>{ prose(paragraph) }</p> }) }
            if rule.often_said { { often_said_link(playground) } }
            <LiveExample rule={rule.id} />
        </div>
    }
}
