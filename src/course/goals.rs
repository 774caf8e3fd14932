//! A lesson's task: its goals as they stand now, and its hints.

use whichagent_course::{Goal, Lesson, Outcome};

use super::sheet::{button, callout, paragraph};
use super::solution::Solution;
use super::study::Study;
use crate::controls::Icon;
use crate::ui::*;

/// Whether it has a task and no goals, so that only the learner can say when it is done.
pub(super) fn is_unjudged(lesson: &Lesson) -> bool {
    lesson.task.is_some() && lesson.goals.is_empty()
}

/// `outcomes` has one for each goal.
pub(super) fn task(study: &Study, outcomes: &[Outcome]) -> Html {
    let lesson = study.lesson();
    if lesson.task.is_none() && lesson.goals.is_empty() {
        return Html::default();
    }
    let item = |(index, it)| {
        let is_repeat = index > 0 && outcomes[index - 1] == outcomes[index];
        goal(study, it, &outcomes[index], is_repeat)
    };
    let shown = study.progress().hints;
    let hint = |text: &String| callout("is-hint", Icon::Hint, study.block(Some(text)));
    let next_hint = (shown < lesson.hints.len()).then(|| {
        let label = t!(course_show_hint, number = shown + 1, total = lesson.hints.len());
        button("button", &label, study.recorder(|progress| progress.hints += 1))
    });
    html! {
        <div class="task stack">
            <h3>{ t!(course_task) }</h3>
            { study.block(lesson.task.as_deref()) }
            <ul class="goals" aria-label={t!(course_goals)}>{ for lesson.goals.iter().enumerate().map(item) }</ul>
            <div class="hints stack" aria-live="polite">{ for lesson.hints.iter().take(shown).map(hint) }</div>
            <div class="row">
                { next_hint.unwrap_or_default() }
                <Solution study={study.clone()} />
                if is_unjudged(lesson) && !study.progress().done {
                    { button("button", t!(course_task_done), study.recorder(|progress| progress.done = true)) }
                }
            </div>
        </div>
    }
}

/// What stands in the way of several goals in a row is said once.
fn goal(study: &Study, goal: &Goal, outcome: &Outcome, is_repeat: bool) -> Html {
    let (class, icon, state) = if outcome.holds {
        ("is-ok", Icon::Check, t!(course_goal_met))
    } else {
        ("", Icon::Shadowed, t!(course_goal_not_met))
    };
    html! {
        <li {class}>
            { icon }
            <div>
                <span class="visually-hidden">{ state }</span>{ study.inline(&goal.text) }
                if !outcome.holds && !is_repeat { { paragraph("muted", &say!(course_goal_now, found = outcome.found)) } }
            </div>
        </li>
    }
}
