//! The pane that leads through a lesson: its text, questions, goals, and the way on.

use whichagent_course::{Mistake, Outcome, Source};
use whichagent_words::{Message, separated};

use super::lesson::StudyProps;
use super::presenter::LessonCode;
use super::sheet::{button, callout, link, paragraph, use_arrival};
use super::study::Study;
use super::visit::title;
use super::work::{is_trying_solution, use_stored_work};
use super::{goals, questions};
use crate::controls::Icon;
use crate::playground::use_playground;
use crate::ui::*;

#[component]
pub(super) fn Guide(StudyProps { study }: &StudyProps) -> Html {
    let playground = use_playground();
    let (lesson, visit) = (study.lesson(), &study.visit);
    let page = use_arrival(&lesson.title);
    // On a narrow screen, the guide and the playground take turns.
    let is_folded = use_state(|| false);
    let flaws = use_memo((), |()| if visit.route.source == Source::BuiltIn { Vec::new() } else { lesson.flaws() });
    let outcomes: Vec<Outcome> = lesson.goals.iter().map(|goal| goal.judge(&playground.analysis)).collect();
    let is_asking = !study.unanswered().is_empty();
    let awaits_word = goals::is_unjudged(lesson) && !study.progress().done;
    let is_solved = !is_asking && !awaits_word && outcomes.iter().all(|outcome| outcome.holds);
    use_stored_work(study);
    use_done_mark(study.clone(), is_solved && !is_trying_solution(study, &playground.state));
    use_scroll_to(&page, ".question.is-latest", Some(study.progress().answers.len()));
    use_scroll_to(&page, ".hints > :last-child", Some(study.progress().hints));
    use_scroll_to(&page, ".recap", (!*is_folded).then_some(usize::from(is_solved && !outcomes.is_empty())));
    let fold = {
        let (setter, next) = (is_folded.setter(), !*is_folded);
        Callback::from(move |()| setter.set(next))
    };
    html! {
        <section class={classes!("guide", is_folded.then_some("is-folded"))} aria-label={t!(course_guide)}>
            <div class="guide-scroll" ref={page} tabindex="0">
                <div class="guide-head">
                    <div>{ paragraph("eyebrow", &position(study)) }<h2 tabindex="-1" dir="auto">{ title(lesson) }</h2></div>
                    if visit.route.presenter { <LessonCode fragment={visit.with(visit.route.track, false).lesson_href(lesson)} /> }
                </div>
                { for flaws.iter().map(flaw) }
                { study.block(Some(&lesson.text)) }
                if lesson.broken && !is_solved { { callout("is-warning", Icon::Warning, t!(course_broken).into()) } }
                { questions::asked(study) }
                if !is_asking { { goals::task(study, &outcomes) } }
                if is_solved { { recap(study) } }
            </div>
            { footer(study, &outcomes, is_solved, button("button guide-fold", if *is_folded { t!(course_unfold) } else { t!(course_fold) }, fold)) }
        </section>
    }
}

#[hook]
fn use_done_mark(study: Study, is_solved: bool) {
    // Only when it becomes solved here, so that this tab does not mark a lesson that another has started again.
    use_effect_with(is_solved, move |_| {
        if is_solved && !study.progress().done {
            study.record(|progress| progress.done = true);
        }
    });
}

/// Scrolls to `selector` under `page` when `steps` has grown. With `None`, that waits.
#[hook]
fn use_scroll_to(page: &NodeRef, selector: &'static str, steps: Option<usize>) {
    let (page, shown) = (page.clone(), use_mut_ref(|| steps));
    use_effect_with(steps, move |steps| {
        if steps.is_some()
            && shown.replace(*steps) < *steps
            && let Some(part) = page.cast::<web_sys::Element>().and_then(|page| page.query_selector(selector).ok()?)
        {
            part.scroll_into_view();
        }
    });
}

fn position(study: &Study) -> Message {
    let (lesson, visit) = (study.lesson(), &study.visit);
    let number = say!(course_lesson_number, total = visit.course.lessons.len(), number = study.index + 1);
    let minutes = lesson.minutes.map(|minutes| say!(course_minutes, minutes));
    let track = visit.track_minutes().filter(|_| lesson.track && visit.route.track);
    let track = track.map(|minutes| say!(course_track, minutes));
    separated(phrase!(course_between_details), [Some(number), minutes, track].into_iter().flatten())
}

fn flaw(flaw: &Mistake) -> Html {
    callout("is-error", Icon::Error, paragraph("", &say!(course_flaw, problem = flaw.problem)))
}

fn recap(study: &Study) -> Html {
    let content = html! { <><strong>{ t!(course_recap) }</strong>{ study.block(study.lesson().recap.as_deref()) }</> };
    html! { <div class="recap">{ callout("is-ok", Icon::Check, content) }</div> }
}

fn footer(study: &Study, outcomes: &[Outcome], is_solved: bool, fold: Html) -> Html {
    let questions = study.lesson().questions.len();
    let status = match study.unanswered().len() {
        _ if is_solved => t!(course_complete).into(),
        0 if outcomes.is_empty() => t!(course_not_done).into(),
        0 => {
            t!(course_goals_met, met = outcomes.iter().filter(|outcome| outcome.holds).count(), total = outcomes.len())
        }
        left => t!(course_question_number, number = questions - left + 1, total = questions),
    };
    let [previous, next] = study.visit.neighbours(study.index);
    let (onward, label) =
        next.map_or_else(|| (study.visit.contents_href(), t!(course_all_lessons)), |next| (next, t!(course_next)));
    html! {
        <nav class="guide-foot" aria-label={t!(course_lessons)}>
            { for previous.map(|previous| link("button is-quiet guide-back", previous, t!(course_previous))) }
            <p role="status" class={is_solved.then_some("toned is-ok")}>{ status }</p>
            { fold }
            { link(if is_solved { "button is-primary" } else { "button" }, onward, label) }
        </nav>
    }
}
