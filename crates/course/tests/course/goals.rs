//! How goals and predictions are judged, and what the learner is told.

use whichagent_core::analyze;

use crate::lesson_with;

const WORKSPACE: &str = r#"workspace:
  files:
    project/.claude/agents/a.md: "---\nname: a\ndescription: d\ntools: Read, Agent\nmodel: haiku\nmaxTurns: 5\n---\nHi"
    project/.claude/agents/b.md: "---\nname: b\ndescription: d\ntools: read\n---\n"
"#;

#[test]
fn each_comparison_says_what_it_found() {
    for (goal, holds, found) in [
        ("agent: a, expect: {model: haiku}", true, "`a` runs on `claude-haiku-5-5`."),
        ("agent: a, expect: {model: [opus, sonnet]}", false, "`a` runs on `claude-haiku-5-5`."),
        ("agent: a, expect: {scope: {not: user}}", true, "`a` comes from the `project` scope."),
        ("agent: a, expect: {maxTurns: {atLeast: 1, atMost: 5}}", true, "`a` stops after 5 turns."),
        ("agent: Plan, expect: {maxTurns: {atMost: 5}}", false, "`Plan` has no limit on its turns."),
        ("agent: a, expect: {tools: {has: [Read, Bash]}, memory: false}", false, "`a` lacks `Bash`."),
        ("agent: a, expect: {tools: {only: Read}}", false, "`a` has `Agent`."),
        ("agent: a, expect: {tools: {lacks: Write}, canWrite: false}", false, "`a` can write through a child."),
        ("agent: gone, expect: {canWrite: false}", false, "Claude is offered no agent named `gone`."),
        ("agent: gone, expect: {launches: false}", true, "Claude is offered no agent named `gone`."),
        ("agent: gone, expect: {launches: false, canRun: false}", false, "Claude is offered no agent named `gone`."),
        ("agent: fork, expect: {canWrite: false}", false, "`fork` can write."),
        ("call: {agent: a, then: {agent: Plan}}, expect: {model: haiku}", true, "`Plan` runs on `claude-haiku-5-5`."),
        ("expect: {customAgents: {has: [a, b], only: [a, b]}}", true, "The session is offered `a`, `b`."),
    ] {
        let lesson = &lesson_with(&format!("{WORKSPACE}goals: [{{goal: G, {goal}}}]")).unwrap().lessons[0];
        let outcome = lesson.goals[0].judge(&analyze(&lesson.start));
        assert_eq!((outcome.holds, &*outcome.found.to_string()), (holds, found), "{goal}");
    }
}

#[test]
fn nothing_holds_when_claude_code_would_not_start_but_that() {
    let goals = "- {goal: G, agent: gone, expect: {launches: false}}\n- {goal: G, expect: {terminal: true}}\n";
    let file =
        format!("workspace: {{args: [--agents, '{{']}}\ngoals:\n{goals}- {{goal: G, expect: {{starts: false}}}}");
    let lesson = &lesson_with(&file).unwrap().lessons[0];
    let holds: Vec<bool> = lesson.goals.iter().map(|goal| goal.judge(&analyze(&lesson.start)).holds).collect();
    assert_eq!(holds, [false, false, true]);
}

#[test]
fn a_lesson_that_cannot_work_has_flaws() {
    let rest = "goals: [{goal: G, agent: a, expect: {model: haiku}}]
solution: {files: {project/.claude/agents/a.md: null}}
questions:
  - {predict: Q, agent: a, choices: [{text: O, expect: {model: opus}}, {text: S, expect: {model: sonnet}}]}";
    let flaws = lesson_with(&format!("{WORKSPACE}{rest}")).unwrap().lessons[0].flaws();
    assert_eq!(
        flaws.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "a.yaml: the start already meets every goal",
            "a.yaml: no choice of question 1 is right. `a` runs on `claude-haiku-5-5`.",
            "a.yaml: the solution misses goal 1. Claude is offered no agent named `a`.",
        ]
    );
}

#[test]
fn a_goal_can_state_what_becomes_of_a_use() {
    let workspace = r#"workspace:
  args: [--permission-mode, default, --disallowedTools, "Bash(git push *)"]
  files:
    project/.claude/agents/a.md: "---\nname: a\ndescription: d\ntools: Read, Bash\n---\nHi"
"#;
    for (goal, holds, found) in [
        ("agent: a, expect: {uses: {git diff: runs}}", true, "`a` can use `Bash(git diff)` without asking."),
        ("agent: a, expect: {uses: {git push: denied}}", true, "`a` is denied `Bash(git push)`."),
        ("agent: a, expect: {uses: {git -C . push: stopped}}", true, "`a` must ask before `Bash(git -C . push)`."),
        (
            "agent: a, expect: {uses: {git -C . push: [denied, no-tool]}}",
            false,
            "`a` must ask before `Bash(git -C . push)`, because ",
        ),
        ("agent: a, expect: {uses: {Edit(a.txt): no-tool}}", true, "`a` has no tool for `Edit(a.txt)`."),
        (
            "agent: a, expect: {uses: {git diff: guarded}}",
            false,
            "`a` can use `Bash(git diff)` without asking, because ",
        ),
        ("agent: gone, expect: {uses: {git push: stopped}}", false, "Claude is offered no agent named `gone`."),
        ("expect: {uses: {git push: denied}}", true, "The session is denied `Bash(git push)`."),
        ("agent: '*', expect: {tools: {lacks: Write}}", true, "It holds for the one agent that is meant."),
        (
            "agent: ['*', Explore, Plan], expect: {uses: {git push: stopped}}",
            true,
            "It holds for each of the 3 agents.",
        ),
        ("agent: ['*', Plan, '!a'], expect: {tools: {has: Read}, model: {not: haiku}}", true, "It holds for the one"),
        ("agent: 'b*', expect: {canWrite: false}", false, "`b*` fits none of the agents"),
        (
            "agent: [a, Explore, Plan], expect: {canRun: false}",
            false,
            "`a` can run commands. It fails for `Explore` and `Plan` too.",
        ),
        ("agent: a, expect: {uses: {Grep(.env): stopped}}", false, "`a` has a way round what stops `Grep(.env)`"),
        ("agent: a, expect: {uses: {git push: stopped-in-any-form}}", true, "`a` is denied `Bash(git push)`."),
        ("agent: a, expect: {problems: {has: vague-description}}", true, "`a` has the problem `vague-description`."),
    ] {
        let lesson = &lesson_with(&format!("{workspace}goals: [{{goal: G, {goal}}}]")).unwrap().lessons[0];
        let outcome = lesson.goals[0].judge(&analyze(&lesson.start));
        assert!(outcome.holds == holds && outcome.found.to_string().starts_with(found), "{goal}: {outcome:?}");
    }
    assert!(lesson_with("goals: [{goal: G, expect: {uses: {git push: never}}}]").is_err());
}
