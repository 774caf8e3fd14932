//! The list of rules, and each rule's page, in a dialog over the workspace.

use whichagent_core::{Evidence, OftenSaid, Rule, Severity};
use whichagent_words::{Phrase, Words, sentences, slot};

use super::example::LiveExample;
use super::explanations::{paragraphs, use_explanations};
use super::{OFTEN_SAID, often_said, show};
use crate::controls::{Dialog, Icon, form, prose, prose_around};
use crate::playground::{Playground, use_playground};
use crate::problems::{icon, tone};
use crate::route::use_back;
use crate::state::Action;
use crate::ui::*;

const GROUPS: [(Severity, Phrase, Phrase); 3] = [
    (Severity::Error, phrase!(rule_pages_errors), phrase!(rule_pages_errors_meaning)),
    (Severity::Warning, phrase!(rule_pages_warnings), phrase!(rule_pages_warnings_meaning)),
    (Severity::Hint, phrase!(rule_pages_hints), phrase!(rule_pages_hints_meaning)),
];

#[derive(PartialEq, Properties)]
pub(crate) struct RulePageProps {
    /// A rule's id, or [`OFTEN_SAID`]. Any other shows the list.
    pub(crate) id: AttrValue,
}

#[component]
pub(crate) fn RulePage(RulePageProps { id }: &RulePageProps) -> Html {
    let playground = use_playground();
    let stand_in = use_explanations(id.clone());
    // It stays while a rule's page is open, so that the way back leads to the same list.
    let query = use_state(String::new);
    let (title, content) = match Rule::named(id) {
        Some(rule) => (rule.id, page(&playground, rule, stand_in)),
        None if id == OFTEN_SAID => (OftenSaid::TITLE.text(), often_said::page(all_rules(&playground), stand_in)),
        None => (t!(rule_pages_title), index(&playground, id, &query)),
    };
    let onclose = playground.callback(|()| Action::ShowRule(None));
    use_back(onclose.clone());
    // The key makes each page a new dialog, which starts at its top and takes the focus.
    html! { <>{ for [html! { <Dialog key={title} {title} class="is-wide rules" {onclose}>{ content }</Dialog> }] }</> }
}

fn all_rules(playground: &Playground) -> Html {
    html! { <button type="button" class="button is-small is-quiet" onclick={show(playground, "")}>{ t!(rule_pages_all) }</button> }
}

fn often_said_link(playground: &Playground) -> Html {
    let onclick = show(playground, OFTEN_SAID);
    let link = html! { <button type="button" class="link" {onclick}>{ OftenSaid::TITLE.text() }</button> };
    html! { <p>{ prose_around(&say!(rule_pages_see_also, link = slot(0)), &[link]) }</p> }
}

/// Whether each word of `query` is in the rule's id, its summary or, once that is here, its explanation.
fn is_found(rule: &Rule, query: &str) -> bool {
    let explanation = rule.explanation.message().unwrap_or_default();
    let text = format!("{} {} {explanation}", rule.id, rule.summary.words()).to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

fn index(playground: &Playground, unknown: &str, query: &UseStateHandle<String>) -> Html {
    let found: Vec<&'static Rule> = Rule::all().filter(|rule| is_found(rule, query)).collect();
    let setter = query.setter();
    let entry = |rule: &'static Rule| {
        html! {
            <li><button type="button" onclick={show(playground, rule.id)}>
                <span class="link">{ rule.id }</span><span>{ prose(&rule.summary.words().sentence()) }</span>
            </button></li>
        }
    };
    let group = |(severity, title, meaning): (Severity, Phrase, Phrase)| {
        let entries: Vec<Html> = found.iter().copied().filter(|rule| rule.severity == severity).map(entry).collect();
        if entries.is_empty() {
            return Html::default();
        }
        html! {
            <div class="rules-group">
                <h3><span class={classes!("toned", tone(severity))}>{ icon(severity) }</span>{ title.text() }<span class="muted">{ meaning.text() }</span></h3>
                <ul>{ for entries }</ul>
            </div>
        }
    };
    html! {
        <div class="stack">
            if !unknown.is_empty() {
                <div class="callout is-warning">{ Icon::Warning }<p>{ prose(&say!(rule_pages_unknown, id = unknown)) }</p></div>
            }
            <div class="rules-search">
                <input type="search" class="input" aria-label={t!(rule_pages_search)} placeholder={t!(rule_pages_search)}
                    spellcheck="false" autocapitalize="off" value={String::clone(query)}
                    oninput={move |event: InputEvent| setter.set(form::value(&event))} />
                <span class="muted" role="status">{ t!(rule_pages_found, count = found.len()) }</span>
            </div>
            { often_said_link(playground) }
            { for GROUPS.map(group) }
        </div>
    }
}

fn page(playground: &Playground, rule: &'static Rule, stand_in: Html) -> Html {
    let evidence = match rule.evidence {
        Some(Evidence::Recorded) => t!(rule_pages_recorded),
        Some(_) => t!(rule_pages_from_manual),
        None => t!(rule_pages_advice),
    };
    html! {
        <div class="stack rule-page">
            <div class="row">
                <span class={classes!("badge", tone(rule.severity))}>{ icon(rule.severity) }{ rule.severity.to_string() }</span>
                <span class="badge is-neutral">{ evidence }</span>
                { all_rules(playground) }
            </div>
            <p><strong>{ prose(&rule.summary.words().sentence()) }</strong></p>
            { paragraphs(rule.explanation).unwrap_or(stand_in) }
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
                <p><strong>{ t!(rule_pages_depends_on_release) }{ " " }</strong>{ prose(&sentences(&notes)) }</p>
            </div>
        }
    }
}
