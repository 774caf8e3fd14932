//! The wrong answers that a lesson holds, and the test of its goals against them.

use crate::{built_in, lesson_with};

#[test]
fn each_built_in_goal_refuses_its_wrong_answers() {
    let mut failures = Vec::new();
    for lesson in &built_in().lessons {
        let failed = lesson.test(None).into_iter().filter(|tested| !tested.outcome.holds);
        failures.extend(failed.map(|it| format!("{}:{}: {} {}", lesson.file(), it.line, it.goal, it.outcome.found)));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_built_in_goal_and_stumble_has_a_wrong_answer() {
    for lesson in &built_in().lessons {
        assert_eq!((lesson.untried_goals(), lesson.untried_stumbles()), (vec![], vec![]), "{}", lesson.id);
    }
}

const LESSON: &str = r#"workspace:
  files:
    project/.claude/agents/a.md: "---\nname: a\ndescription: d\n---\nHi"
    project/CLAUDE.md: Use haiku.
goals: [{goal: G, agent: a, expect: {model: haiku}}, {goal: H, agent: a, expect: {scope: project}}]
solution:
  files:
    project/.claude/agents/a.md: "---\nname: a\ndescription: d\nmodel: haiku\n---\nHi"
stumbles: [S, T]
"#;

#[test]
fn a_wrong_answer_must_be_possible_and_miss_the_goals_that_it_names() {
    for (answer, holds, found) in [
        ("misses: 1, edits: [{replace: haiku, with: opus, in: a.md}]", true, "It misses goal 1"),
        ("misses: 1, from: start", true, "It misses goal 1"),
        ("misses: 2, edits: [{move: project/.claude/agents/a.md, to: home/.claude/agents/a.md}]", true, "`user` scope"),
        ("misses: [1, 2], changes: {files: {project/.claude/agents/a.md: }}", true, "It misses goal 2"),
        ("misses: [1, 2], from: start", false, "This wrong answer meets goal 2"),
        ("misses: 1, edits: [{replace: haiku, with: opus}]", false, "is there 2 times"),
        ("misses: 1, edits: [{replace: sonnet, with: opus}]", false, "is not there to replace"),
        ("misses: 1, edits: [{move: b.md, to: c.md}]", false, "no file `b.md`"),
        ("misses: 1, changes: {flies: {}}", false, "`flies` is not a known key"),
        ("misses: 0, from: start", false, "no goal 0"),
        ("misses: 1, from: start, stumble: 3", false, "no stumble 3"),
    ] {
        let course = lesson_with(&format!("{LESSON}wrongAnswers: [{{answer: W, {answer}}}]")).unwrap();
        let tested = course.lessons[0].test(None).remove(1);
        assert!(tested.outcome.holds == holds && tested.outcome.found.to_string().contains(found), "{tested:?}");
        assert_eq!(tested.line, 14);
    }
    assert!(lesson_with("wrongAnswers: [{answer: W, misses: []}]").is_err());
}

#[test]
fn goals_and_stumbles_without_a_wrong_answer_are_named() {
    let course = lesson_with(&format!("{LESSON}wrongAnswers: [{{answer: W, misses: 1, stumble: 2}}]")).unwrap();
    let lesson = &course.lessons[0];
    assert_eq!((lesson.untried_goals(), lesson.untried_stumbles()), (vec![2], vec![1]));
}
