//! Quizzes and predictions, one at a time. An answer is final, and is explained at once.

use whichagent_course::{Choice, Outcome, Question};
use whichagent_words::sentences;

use super::sheet::paragraph;
use super::study::Study;
use crate::controls::Icon;
use crate::ui::*;

/// Those that are answered, and the next. They are a keyed list of their own, so that adding one moves no focus.
pub(super) fn asked(study: &Study) -> Html {
    let answers = study.progress().answers.clone();
    let questions = study.lesson().questions.iter().take(answers.len() + 1).enumerate();
    questions.map(|(index, it)| question(study, it, index, &answers)).collect()
}

fn question(study: &Study, question: &Question, position: usize, answers: &[usize]) -> Html {
    let (answer, is_latest) = (answers.get(position).copied(), position + 1 == answers.len());
    let judged = |choice: &Choice| answer.map(|_| choice.judge(&study.start));
    let outcomes: Vec<Option<Outcome>> = question.choices.iter().map(judged).collect();
    let item = |(index, it)| choice(study, it, index, outcomes[index].as_ref(), answer == Some(index));
    html! {
        <div key={position} class={classes!("question", "stack", is_latest.then_some("is-latest"), answers.is_empty().then_some("is-first"))}>
            <h3 dir="auto"><span class="eyebrow">{ if question.is_prediction() { t!(course_predict) } else { t!(course_quiz) } }</span>{ study.inline(&question.text) }</h3>
            <ul class="options">{ for question.choices.iter().enumerate().map(item) }</ul>
            <div class="stack" role="status">{ for answer.map(|answer| explanation(study, question, &outcomes, answer)) }</div>
        </div>
    }
}

/// The button stays once the question is answered, and so does the focus.
fn choice(study: &Study, choice: &Choice, index: usize, outcome: Option<&Outcome>, is_chosen: bool) -> Html {
    let position = study.progress().answers.len();
    // Another tab may have answered this question meanwhile.
    let answer = study.recorder(move |progress| {
        if progress.answers.len() == position {
            progress.answers.push(index);
        }
    });
    let onclick = outcome.is_none().then(|| answer.reform(drop));
    let (tone, icon, label) = match (outcome.map(|outcome| outcome.holds), is_chosen) {
        (Some(true), true) => ("is-ok", Icon::Check, t!(course_your_answer)),
        (Some(true), false) => ("is-ok", Icon::Check, t!(course_right_answer)),
        (Some(false), true) => ("is-error", Icon::Close, t!(course_your_answer)),
        _ => ("", Icon::Shadowed, ""),
    };
    html! {
        <li>
            <button type="button" class={classes!("option", "answer", tone)} aria-disabled={outcome.is_some().to_string()} {onclick}>
                { icon }{ study.inline(&choice.text) }{ " " }<small>{ label }</small>
            </button>
            { study.block(outcome.and(choice.why.as_deref())) }
        </li>
    }
}

fn explanation(study: &Study, question: &Question, outcomes: &[Option<Outcome>], answer: usize) -> Html {
    let chosen = outcomes.get(answer).and_then(Option::as_ref);
    let right = chosen.into_iter().chain(outcomes.iter().flatten()).find(|outcome| outcome.holds);
    let verdict = if chosen.is_some_and(|outcome| outcome.holds) { say!(course_right) } else { say!(course_wrong) };
    let found = right.or(chosen).map(|outcome| outcome.found.clone()).unwrap_or_default();
    html! { <>{ paragraph("question-verdict", &sentences([verdict, found])) }{ study.block(question.why.as_deref()) }</> }
}
