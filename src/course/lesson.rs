//! A lesson's screen: the guide beside a playground of its own.

use whichagent_core::Workspace;
use whichagent_core::link::PANELS;
use whichagent_course::{Lesson, Progress, Question};

use super::guide::Guide;
use super::presenter::use_arrow_keys;
use super::sheet::{link, nav};
use super::study::{Study, use_study};
use super::visit::Visit;
use super::work::{Work, on_release_of};
use crate::controls::{Menu, MenuItem};
use crate::drafts::open_as_draft;
use crate::header::Header;
use crate::playground::{Options, Panes, Provider, use_playground};
use crate::releases::ReleaseStrip;
use crate::session_form::says_something_of_its_session;
use crate::site;
use crate::state::{Change, Document, State};
use crate::storage::StorageAlert;
use crate::ui::*;

/// In the presenter's large type, more tabs than this would leave no room for the file.
const PRESENTER_TABS: usize = 3;

#[derive(PartialEq, Properties)]
pub(super) struct LessonScreenProps {
    pub(super) visit: Visit,
    pub(super) index: usize,
}

#[component]
pub(super) fn LessonScreen(LessonScreenProps { visit, index }: &LessonScreenProps) -> Html {
    let study = use_study(visit, *index);
    let lesson = study.lesson();
    let initial = use_memo((), |()| {
        let Work { workspace, set_aside } = Work::stored(&study);
        State { set_aside, ..opened(lesson, &workspace) }
    });
    let presenter = visit.route.presenter;
    use_arrow_keys(if presenter { visit.neighbours(*index) } else { [None, None] });
    let is_covered = study.unanswered().iter().any(Question::is_prediction);
    let options = Options {
        compact: true,
        most_tabs: presenter.then_some(PRESENTER_TABS),
        panels: (!lesson.panels.is_empty()).then(|| lesson.panels.iter().cloned().map(AttrValue::from).collect()),
        hides_session: !lesson.panels.is_empty()
            && !lesson.solution.iter().chain([&lesson.start]).any(says_something_of_its_session),
        concealed: if is_covered { results() } else { Vec::new() },
        opens_courses: true,
        ..Options::default()
    };
    let other_view = visit.with(visit.route.track, !presenter).lesson_href(lesson);
    html! {
        <Provider {initial} {options}>
            <Header nav={nav(visit.contents_href())}>
                { link("button is-quiet presenter-switch", other_view, if presenter { t!(course_leave_presenter_view) } else { t!(course_presenter_view) }) }
                <More study={study.clone()} />
            </Header>
            <StorageAlert />
            <ReleaseStrip />
            <main class={classes!("screen", "lesson", presenter.then_some("is-presenter"))}>
                <Guide study={study.clone()} />
                <Panes />
            </main>
        </Provider>
    }
}

/// All that would give a prediction away.
fn results() -> Vec<AttrValue> {
    ["problems", "verdict"].into_iter().chain(PANELS).map(AttrValue::from).collect()
}

/// `workspace`, with what the lesson opens on.
fn opened(lesson: &Lesson, workspace: &Workspace) -> State {
    let state = State::new(workspace.clone());
    let asked = lesson.open.as_deref().map(Document::named).filter(|document| document.exists(workspace));
    State { open: asked.or(state.open), agent: lesson.agent.clone(), ..state }.on_panel(lesson.panel.clone())
}

#[derive(PartialEq, Properties)]
pub(super) struct StudyProps {
    pub(super) study: Study,
}

#[component]
fn More(StudyProps { study }: &StudyProps) -> Html {
    let playground = use_playground();
    let reset = {
        let study = study.clone();
        playground.command(move |now| {
            let start = on_release_of(now.workspace(), &study.lesson().start);
            Change::to(opened(study.lesson(), &start), say!(course_files_were_reset)).into()
        })
    };
    let again = {
        let study = study.clone();
        reset.reform(move |()| study.record(forget_answers))
    };
    let workspace = playground.state.workspace.clone();
    // The link is for learners, so it leaves out the presenter's layout.
    let address = site::base() + &study.visit.with(study.visit.route.track, false).lesson_href(study.lesson());
    let is_local = site::is_local(&address);
    let copy = move |()| playground.copy(address.clone(), say!(course_link_copied, is_local));
    let carry = move |()| open_as_draft(&workspace);
    let items = vec![
        MenuItem::new(t!(course_reset_files), reset),
        MenuItem::new(t!(course_start_again), again).detail(say!(course_start_again_detail)),
        MenuItem::new(t!(course_copy_link), copy.into()),
        MenuItem::new(t!(course_to_playground), carry.into()),
    ];
    html! { <Menu label={t!(course_more)} {items} /> }
}

/// An attempt that was put aside stays, since nothing could bring it back.
fn forget_answers(progress: &mut Progress) {
    (progress.answers, progress.hints, progress.done) = (Vec::new(), 0, false);
}
