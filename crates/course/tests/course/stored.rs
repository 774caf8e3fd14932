//! What people keep: addresses and progress. These texts must open in every later release.

use whichagent_core::link;
use whichagent_course::{Course, Page, Progress, Route, Source};

use crate::{built_in, lesson_with};

#[test]
fn addresses_keep_their_meaning() {
    let (hosted, lesson) = (Source::Path("our course/a.yaml".into()), |id: &str| Page::Lesson(id.into()));
    for (fragment, source, page, track, presenter) in [
        ("#lessons", Source::BuiltIn, Page::Contents, false, false),
        ("#lessons=cheat-sheet", Source::BuiltIn, Page::CheatSheet, false, false),
        ("#lessons=teaching", Source::BuiltIn, Page::Teaching, false, false),
        ("#lessons=writing", Source::BuiltIn, Page::Writing, false, false),
        ("#lesson=typo&track=short&view=presenter", Source::BuiltIn, lesson("typo"), true, true),
        ("#course=our%20course/a.yaml&lesson=%E8%AF%BE", hosted, lesson("课"), false, false),
        ("#c1=eJw", Source::Link("eJw".into()), Page::Contents, false, false),
        ("#c2=", Source::NewerLink(2), Page::Contents, false, false),
    ] {
        let route = Route::parse(fragment).unwrap();
        assert_eq!((&route.source, &route.page, route.track, route.presenter), (&source, &page, track, presenter));
        assert_eq!(route.to_fragment(), fragment);
    }
    assert_eq!(Route::parse("#lesson=typo)."), Route::parse("#lesson=typo"));
    assert_eq!([Route::parse(""), Route::parse("#w1=eJw&panel=scopes")], [None, None]);
}

#[test]
fn an_address_picks_lessons_in_an_order() {
    for fragment in ["#pick=typo,gone,first-agent,typo", "#course=a.yaml&pick=%E8%AF%BE,b&lesson=b&view=presenter"] {
        assert_eq!(Route::parse(fragment).unwrap().to_fragment(), fragment);
    }
    let route = Route::parse("#pick=typo%2Cgone,first-agent,typo,").unwrap();
    let picked = built_in().picked(&route.pick).unwrap();
    assert_eq!(picked.lessons.iter().map(|lesson| &*lesson.id).collect::<Vec<_>>(), ["typo", "first-agent"]);
    assert_eq!((route.page, built_in().picked(&["gone".into()])), (Page::Contents, None));
}

#[test]
fn the_lessons_keep_their_ids() {
    let ids: Vec<String> = built_in().lessons.into_iter().map(|lesson| lesson.id).collect();
    let kept = "why-a-subagent first-agent descriptions would-not-load typo scopes built-ins models read-only modes \
                context shipping references releases audit";
    assert!(kept.split(' ').all(|id| ids.iter().any(|known| known == id)), "{ids:?}");
}

#[test]
fn a_link_holds_a_whole_course() {
    let course = built_in();
    let Source::Link(payload) = course.to_link() else { panic!("no link") };
    let opened = Course::read("link", &link::unpack(&payload).unwrap(), &[]).unwrap();
    assert_eq!(opened.to_link(), course.to_link());
    for (opened, lesson) in opened.lessons.iter().zip(&course.lessons) {
        assert_eq!((&opened.text, &opened.start, &opened.solution), (&lesson.text, &lesson.start, &lesson.solution));
        assert!(opened.test(None).iter().all(|tested| tested.outcome.holds), "{}", lesson.id);
    }
}

#[test]
fn stored_progress_opens_whole() {
    let stored =
        r#"{"version":1,"answers":[2,0],"hints":1,"done":true,"edits":"{\"files\":{\"a\":\"b\"}}","attempt":null}"#;
    let progress = Progress::from_json(stored).unwrap();
    assert_eq!((&progress.answers[..], progress.hints, progress.done), (&[2, 0][..], 1, true));
    assert_eq!(progress.edits.as_ref().unwrap().files["a"].text(), "b");
    assert_eq!(Progress::from_json(&progress.to_json()).unwrap().to_json(), progress.to_json());
    assert_eq!(Progress::from_json(&stored[..40]), None);
}

#[test]
fn progress_follows_the_latest_release_unless_one_was_picked() {
    let old =
        r#"{"version":1,"answers":[],"hints":0,"done":false,"edits":"{\"files\":{},\"claudeCode\":\"2.1.358\"}"}"#;
    let mut progress = Progress::from_json(old).unwrap();
    for picked in [None, Some("2.1.358".to_owned())] {
        assert_eq!(progress.edits.as_ref().unwrap().claude_code, None);
        progress.edits.as_mut().unwrap().claude_code.clone_from(&picked);
        progress = Progress::from_json(&progress.to_json()).unwrap();
        assert_eq!(progress.edits.as_ref().unwrap().claude_code, picked);
    }
}

#[test]
fn progress_follows_a_lesson_that_its_author_edits() {
    let edition = |files: &str, choices: &[&str]| {
        let choices: Vec<String> =
            choices.iter().map(|text| format!("{{text: {text}, right: true, why: W}}")).collect();
        let rest =
            format!("workspace: {{files: {{{files}}}}}\nquestions: [{{quiz: Q, choices: [{}]}}]", choices.join(","));
        lesson_with(&rest).unwrap().lessons.remove(0)
    };
    let first = edition("a: x, deleted: x", &["A", "B"]);
    let mut progress = Progress::default();
    progress.answers = vec![1];
    progress.edits = Some(edition("a: edited", &["A", "B"]).start);
    progress.stamp(&first);

    for (choices, answers) in [(&["New", "A", "B"][..], &[2][..]), (&["A", "Reworded"], &[1]), (&["A", "C", "D"], &[])]
    {
        let mut opened = Progress::from_json(&progress.to_json()).unwrap();
        opened.fit(&edition("a: x, deleted: x, new: y", choices));
        assert_eq!(opened.answers, answers);
        let files = opened.edits.unwrap().files;
        assert_eq!(
            files.iter().map(|(path, it)| (&**path, it.text())).collect::<Vec<_>>(),
            [("a", "edited"), ("new", "y")]
        );
    }
}
