//! The list of rules, and each rule's page, in a dialog over the workspace.

use whichagent_core::{Evidence, Rule, Severity};
use yew::prelude::*;

use super::example::LiveExample;
use super::{OFTEN_SAID, often_said, show};
use crate::controls::{Dialog, Icon, prose, sentence};
use crate::playground::{Playground, use_playground};
use crate::problems::{icon, tone};
use crate::route::use_back;
use crate::state::Action;

const GROUPS: [(Severity, &str, &str); 3] = [
    (Severity::Error, "Errors", "Claude Code skips the file, can never launch it, or refuses to start."),
    (Severity::Warning, "Warnings", "It runs, but not as written."),
    (Severity::Hint, "Hints", "It does what its author meant. These are advice."),
];

#[derive(PartialEq, Properties)]
pub(crate) struct RulePageProps {
    /// A rule's id, or [`OFTEN_SAID`]. Any other shows the list.
    pub(crate) id: AttrValue,
}

#[component]
pub(crate) fn RulePage(RulePageProps { id }: &RulePageProps) -> Html {
    let playground = use_playground();
    let (title, content) = match Rule::named(id) {
        Some(rule) => (rule.id, page(&playground, rule)),
        None if id == OFTEN_SAID => (often_said::TITLE, often_said::page(all_rules(&playground))),
        None => ("Rules", index(&playground, id)),
    };
    let onclose = playground.callback(|()| Action::ShowRule(None));
    use_back(onclose.clone());
    // The key makes each page a new dialog, which starts at its top and takes the focus.
    html! { <>{ for [html! { <Dialog key={title} {title} class="is-wide rules" {onclose}>{ content }</Dialog> }] }</> }
}

fn all_rules(playground: &Playground) -> Html {
    html! { <button type="button" class="button is-small is-quiet" onclick={show(playground, "")}>{ "All rules" }</button> }
}

fn often_said_link(playground: &Playground) -> Html {
    let onclick = show(playground, OFTEN_SAID);
    html! { <p>{ "See also " }<button type="button" class="link" {onclick}>{ often_said::TITLE }</button>{ "." }</p> }
}

fn index(playground: &Playground, unknown: &str) -> Html {
    let entry = |rule: &'static Rule| {
        html! {
            <li><button type="button" onclick={show(playground, rule.id)}>
                <span class="link">{ rule.id }</span><span>{ prose(&sentence(&rule.summary)) }</span>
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
                { all_rules(playground) }
            </div>
            <p><strong>{ prose(&sentence(&rule.summary)) }</strong></p>
            { for rule.explanation.split("\n\n").map(|paragraph| html! { <p>{ prose(paragraph) }</p> }) }
            <ReleaseNotes rule={rule.id} />
            if rule.often_said { { often_said_link(playground) } }
            <LiveExample rule={rule.id} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ReleaseNotesProps {
    rule: &'static str,
}

/// Since or until when the rule holds. A component, so that its example runs on each release only once.
#[component]
fn ReleaseNotes(props: &ReleaseNotesProps) -> Html {
    let notes = Rule::named(props.rule).map(Rule::release_notes).unwrap_or_default();
    html! {
        if !notes.is_empty() {
            <div class="callout is-hint" role="note">
                { Icon::Hint }
                <p><strong>{ "This depends on the release of Claude Code. " }</strong>{ prose(&notes.join(" ")) }</p>
            </div>
        }
    }
}
