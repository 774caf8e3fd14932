//! What must hold of every lesson that comes with the site.

use std::fs;

use serde_json::{Value, json};
use whichagent_core::edit::remove_agent;
use whichagent_core::{Agent, Call, Severity, Source, Workspace, analyze};
use whichagent_course::{Goal, Lesson, Question};

use crate::{built_in, in_project, solves};

fn solution(lesson: &Lesson) -> &Workspace {
    lesson.solution.as_ref().unwrap()
}

#[test]
fn each_start_fails_and_each_solution_passes() {
    for lesson in &built_in().lessons {
        assert_eq!(lesson.flaws(), [], "{}", lesson.id);
        assert!(!solves(lesson, &lesson.start), "{}", lesson.id);
        assert!(solves(lesson, solution(lesson)), "{}", lesson.id);
        assert!(!lesson.hints.is_empty() && !lesson.stumbles.is_empty(), "{}", lesson.id);
    }
}

#[test]
fn each_question_has_one_right_choice() {
    for lesson in &built_in().lessons {
        let start = analyze(&lesson.start);
        for question in &lesson.questions {
            let right = question.choices.iter().filter(|choice| choice.judge(&start).holds);
            assert_eq!(right.count(), 1, "{}", question.text);
        }
    }
}

fn without(agent: Agent, workspace: &Workspace) -> Option<Workspace> {
    let mut rest = workspace.clone();
    match agent.file()? {
        Source::File(path) => drop(rest.files.remove(&**path)),
        _ => rest = remove_agent(agent).unwrap(),
    }
    Some(rest)
}

#[test]
fn deleting_an_agent_solves_nothing() {
    for lesson in &built_in().lessons {
        let (start, solved) = (analyze(&lesson.start), analyze(solution(lesson)));
        let asked_about = lesson.goals.iter().filter_map(|goal| solved.winner(goal.call()?.agent.as_ref()?));
        let from_solution: Vec<_> = asked_about.filter_map(|agent| without(agent, solution(lesson))).collect();
        assert!(!from_solution.is_empty(), "{}", lesson.id);
        let from_start = start.agents().filter_map(|agent| without(agent, &lesson.start));
        for workspace in from_start.chain(from_solution).chain([Workspace::default()]) {
            assert!(!solves(lesson, &workspace), "{}: {:?}", lesson.id, workspace.files.keys());
        }
    }
}

#[test]
fn only_a_start_that_says_so_is_broken() {
    for lesson in &built_in().lessons {
        let sound = [Some(solution(lesson)), (!lesson.broken).then_some(&lesson.start)];
        for analysis in sound.into_iter().flatten().map(analyze) {
            let fault = analysis.diagnostics().find(|diagnostic| diagnostic.severity != Severity::Hint);
            assert_eq!(fault.map(|fault| &fault.message), None, "{}", lesson.id);
        }
    }
}

#[test]
fn the_track_takes_ninety_minutes_as_the_docs_say() {
    let (course, docs) = (built_in(), fs::read_to_string(in_project("docs/teaching.md")).unwrap());
    let mut clock = 0;
    for (number, lesson) in (1..).zip(&course.lessons) {
        let minutes = lesson.minutes.unwrap();
        let start = if lesson.track { format!("{}:{:02}", clock / 60, clock % 60) } else { String::new() };
        let row = format!("| {number} | {} | `{}` | {minutes} | {start} |", lesson.title, lesson.id);
        assert!(docs.contains(&row), "docs/teaching.md lacks {row}");
        clock += if lesson.track { minutes } else { 0 };
    }
    assert_eq!((course.lessons.len(), clock), (15, 90));
}

#[test]
fn the_other_track_takes_forty_five_minutes_as_the_docs_say() {
    let (course, docs) = (built_in(), fs::read_to_string(in_project("docs/teaching.md")).unwrap());
    let [track] = &course.tracks[..] else { panic!("{:?}", course.tracks) };
    let lessons = course.picked(track).unwrap().lessons;
    assert_eq!(lessons.iter().map(|lesson| lesson.minutes.unwrap()).sum::<u32>(), 45);
    assert!(docs.contains(&format!("| `#pick={}` | The 45-minute track", track.join(","))));
}

/// The workspace as the recorder can observe it: it sees no launch in a terminal's `auto` mode.
fn observable<'a>(workspace: &Workspace, calls: impl Iterator<Item = &'a Call>) -> Workspace {
    let mut case = workspace.clone();
    if analyze(workspace).conversation().permission_mode.value == "auto" {
        case.args.extend(["--permission-mode".into(), "default".into()]);
    }
    for call in calls {
        if !case.calls.contains(call) {
            case.calls.push(call.clone());
        }
    }
    case
}

fn case_json(id: String, workspace: &Workspace) -> Value {
    let mut case: Value = serde_json::from_str(&workspace.to_json()).unwrap();
    case.as_object_mut().unwrap().retain(|key, _| key != "version" && key != "claudeCode");
    case["id"] = json!(id);
    case
}

/// The core's own tests hold its predictions to these recordings.
#[test]
fn each_start_and_solution_is_recorded() {
    let mut wanted = Vec::new();
    for lesson in &built_in().lessons {
        let goals = || lesson.goals.iter().filter_map(Goal::call);
        let start = observable(&lesson.start, lesson.questions.iter().filter_map(Question::call).chain(goals()));
        let solved = observable(solution(lesson), goals());
        assert!(!solves(lesson, &start) && solves(lesson, &solved), "{}", lesson.id);
        wanted.push(case_json(format!("{}-start", lesson.id), &start));
        wanted.push(case_json(format!("{}-solution", lesson.id), &solved));
    }
    let recorded = fs::read_to_string(in_project("conformance/cases/lessons.jsonl")).unwrap_or_default();
    let input = |line| {
        let mut case: Value = serde_json::from_str(line).unwrap();
        case.as_object_mut().unwrap().remove("expected").unwrap();
        case.as_object_mut().unwrap().remove("earlier");
        case
    };
    if recorded.lines().map(input).ne(wanted.iter().cloned()) {
        let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/lessons.jsonl");
        fs::write(path, wanted.iter().map(|case| format!("{case}\n")).collect::<String>()).unwrap();
        panic!("a lesson has changed. Run: conformance/run record < {path} > conformance/cases/lessons.jsonl");
    }
}
