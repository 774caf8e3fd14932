//! The verdict: the worst consequence with its fix, and under that its cause.

use whichagent_core::{Agent, Aspect, Call, Diagnostic, Outlook, Place, Severity, Unsure, Verdict};
use whichagent_words::Words;

use super::assumed;
use super::masked::prose;
use super::origin::whereabouts;
use crate::controls::Icon;
use crate::playground::Playground;
use crate::problems::{fix_button, icon, tone};
use crate::state::Document;
use crate::ui::*;

/// Green means that the agent runs as it is written, and that the open file has no mistake either.
pub(super) fn of_agent(playground: &Playground, agent: Agent) -> Html {
    if playground.options.conceals("problems") {
        return plain(playground, &agent.verdict());
    }
    let (severity, lines) = match mistake_of_other_file(playground) {
        Some(problem) => (Some(problem.severity), about_open_file(playground, problem)),
        None => (agent.outlook().severity, about_agent(playground, agent)),
    };
    let doubts = assumed(&agent.launch(&Call::default()).assumptions_about(Aspect::Whole));
    frame("verdict", severity, html! { <>{ lines }{ doubts }{ unsure(playground) }</> })
}

/// The same, for the foot of the editor.
pub(crate) fn in_one_line(playground: &Playground, agent: Agent) -> Html {
    let Outlook { headline, detail, severity, .. } = agent.outlook();
    let fix = agent.chief_problem().and_then(|problem| fix_button(playground, problem));
    frame(
        "callout",
        severity,
        html! { <><p><strong>{ t!(verdict_lead, headline) }</strong>{ " " }{ prose(&detail) }</p>{ for fix }</> },
    )
}

/// A verdict that takes no account of an agent's problems.
pub(super) fn plain(playground: &Playground, verdict: &Verdict) -> Html {
    let cause = sentence(playground, &verdict.sentence, verdict.cause.as_ref());
    frame("verdict", verdict.severity, html! { <><p class="verdict-sentence">{ cause }</p>{ unsure(playground) }</> })
}

fn about_agent(playground: &Playground, agent: Agent) -> Html {
    let (Outlook { headline, detail, cause, rule, other_warnings, .. }, problem) =
        (agent.outlook(), agent.chief_problem());
    let cause = match problem.filter(|_| rule.is_some()) {
        Some(problem) => problem_sentence(playground, problem),
        None => sentence(playground, &detail, cause.as_ref()),
    };
    let more =
        (other_warnings > 0).then(|| html! { <>{ " · " }{ t!(verdict_more_warnings, count = other_warnings) }</> });
    two_lines(playground, &headline, problem, html! { <>{ cause }{ for more }</> })
}

/// The worst problem of an open command, skill or settings file, unless the person has asked about an agent.
fn mistake_of_other_file(playground: &Playground) -> Option<&Diagnostic> {
    let Playground { state, analysis, .. } = playground;
    let is_about_file = state.agent.is_none() && state.open_agent(analysis).is_none() && analysis.starts();
    let sources = state.open.as_ref().filter(|_| is_about_file)?.sources();
    sources.iter().flat_map(|file| analysis.diagnostics_in(file)).find(|it| it.severity != Severity::Hint)
}

fn about_open_file(playground: &Playground, problem: &Diagnostic) -> Html {
    let is_session = Document::of(&problem.place.file) == Document::Session;
    two_lines(playground, &say!(verdict_open_file, is_session), Some(problem), problem_sentence(playground, problem))
}

fn two_lines(playground: &Playground, headline: &dyn Words, problem: Option<&Diagnostic>, cause: Html) -> Html {
    html! {
        <>
            <div class="verdict-lead">
                <p class="verdict-headline">{ prose(headline) }</p>
                { for problem.and_then(|problem| fix_button(playground, problem)) }
            </div>
            <p class="verdict-sentence">{ cause }</p>
        </>
    }
}

fn problem_sentence(playground: &Playground, problem: &Diagnostic) -> Html {
    sentence(playground, &problem.message.words().sentence(), Some(&problem.place))
}

fn sentence(playground: &Playground, text: &dyn Words, cause: Option<&Place>) -> Html {
    html! { <>{ prose(text) }{ " " }{ for cause.map(|place| whereabouts(playground, place)) }</> }
}

fn frame(class: &'static str, severity: Option<Severity>, body: Html) -> Html {
    let (tone, icon) = severity.map_or(("is-ok", Icon::Check), |severity| (tone(severity), icon(severity)));
    html! { <div class={classes!(class, tone)}>{ icon }<div>{ body }</div></div> }
}

/// What may differ on the older release that was picked, where whichagent does not model the difference.
fn unsure(playground: &Playground) -> Html {
    const MOST_SHOWN: usize = 20;
    let all = playground.analysis.unsure();
    if all.is_empty() {
        return Html::default();
    }
    let item = |Unsure { sentence, place, .. }: &Unsure| {
        html! { <li>{ prose(sentence) }{ " " }{ whereabouts(playground, place) }</li> }
    };
    let summary = t!(verdict_may_differ, count = all.len(), release = playground.analysis.release().version());
    html! {
        <details class="unsure">
            <summary><span class="badge is-warning">{ t!(verdict_unsure) }</span>{ " " }{ summary }</summary>
            <ul>{ for all.iter().take(MOST_SHOWN).map(item) }</ul>
        </details>
    }
}
