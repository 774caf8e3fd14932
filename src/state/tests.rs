use whichagent_core::changes::Changes;
use whichagent_core::setup::{Choices, Dropped};
use whichagent_core::{Scope, Source, Workspace, analyze, limits};

use super::history::{MOST_BYTES, MOST_STEPS};
use super::*;
use crate::files::commands;

const A: &str = "project/.claude/agents/a.md";
const B: &str = "project/.claude/agents/b.md";

/// A person at a playground that holds two files from a disk.
struct Person {
    state: State,
    gesture: u32,
}

impl Person {
    fn new() -> Self {
        let file = |name| {
            (
                format!("shop/.claude/agents/{name}.md"),
                format!("---\nname: {name}\ndescription: Does one job.\n---\nDo it.\n"),
            )
        };
        let workspace = Dropped::of_files(["a", "b"].map(file))
            .arrive(&Workspace::default(), &Choices::default())
            .unwrap()
            .workspace;
        Self { state: State::new(workspace), gesture: 0 }
    }

    fn does(&mut self, action: Action) {
        self.gesture += 1;
        self.goes_on(action);
    }

    /// Does more in the same gesture.
    fn goes_on(&mut self, action: Action) {
        let _ = self.state.apply(action, Gesture(self.gesture));
    }

    fn moves_open_agent(&mut self, scope: Scope) {
        let analysis = analyze(&self.state.workspace);
        self.does(commands::move_agent(self.state.open_agent(&analysis).unwrap(), scope));
    }

    fn deletes_open_agent(&mut self) {
        let analysis = analyze(&self.state.workspace);
        self.does(commands::delete(&analysis, self.state.open.as_ref().unwrap(), self.state.open_agent(&analysis)));
    }

    fn text(&self, path: &str) -> &str {
        self.state.workspace.files[path].text()
    }

    fn notice(&self) -> Option<String> {
        self.state.notice.as_ref().map(|notice| notice.text.to_string())
    }

    fn flag_agents(&self) -> Vec<String> {
        analyze(&self.state.workspace).agents_in(Source::AgentsFlag).map(|agent| agent.name().into()).collect()
    }

    /// Undoes all that can be, and says how many steps that took.
    fn undoes_all(&mut self) -> usize {
        let mut steps = 0;
        while self.state.history.next(Direction::Undo).is_some() {
            self.does(Action::Undo);
            steps += 1;
        }
        steps
    }
}

fn typing(path: &str, text: &str) -> Action {
    Action::Type(Document::File(path.into()), text.into())
}

#[test]
fn every_kind_of_step_is_undone_and_redone_in_order_with_its_origins() {
    let steps: [fn(&mut Person); 9] = [
        |it| it.does(typing(B, "typed")),
        |it| it.does(Action::edit(|workspace| workspace.interactive = false)),
        |it| it.does(commands::rename(&it.state.workspace, A, "project/.claude/agents/c.md").unwrap()),
        |it| it.moves_open_agent(Scope::User),
        |it| it.deletes_open_agent(),
        |it| it.does(commands::new_agent(&analyze(&it.state.workspace), Scope::Managed)),
        |it| it.does(commands::forget(&it.state.workspace, B)),
        |it| it.does(Change::to(Person::new().state, "Reset.").into()),
        |it| it.does(commands::start_empty()),
    ];
    let mut person = Person::new();
    let mut states = vec![person.state.clone()];
    for step in steps {
        step(&mut person);
        states.push(person.state.clone());
    }
    let assert_at = |person: &Person, expected: &State| {
        assert_eq!(person.state.workspace, expected.workspace);
        assert_eq!(person.state.workspace.origins, expected.workspace.origins);
        assert_eq!(person.state.workspace_id, expected.workspace_id);
    };
    for expected in states.iter().rev().skip(1) {
        person.does(Action::Undo);
        assert_at(&person, expected);
    }
    assert_eq!(person.state.history.next(Direction::Undo), None);
    for expected in &states[1..] {
        person.does(Action::Redo);
        assert_at(&person, expected);
    }
    assert_eq!(person.state.history.next(Direction::Redo), None);
}

#[test]
fn a_run_of_typing_is_one_step() {
    let mut person = Person::new();
    let original = person.text(A).to_owned();
    person.does(typing(A, "o"));
    person.goes_on(typing(A, "on"));
    person.goes_on(typing(A, "one"));
    person.does(typing(A, "one two"));
    person.does(Action::Undo);
    assert_eq!(person.text(A), "one");
    person.does(Action::Undo);
    assert_eq!(person.text(A), original);
    person.does(Action::Redo);
    assert_eq!(person.text(A), "one");
}

#[test]
fn undo_and_redo_open_the_document_that_they_change() {
    let mut person = Person::new();
    person.does(typing(A, "typed"));
    person.does(Action::Open(Document::Session));
    person.does(Action::Undo);
    assert_eq!(person.state.open, Some(Document::File(A.into())));
    person.does(Action::Open(Document::File(B.into())));
    person.does(Action::Redo);
    assert_eq!(person.state.open, Some(Document::File(A.into())));
}

#[test]
fn a_new_step_ends_what_could_be_redone_but_looking_around_does_not() {
    let mut person = Person::new();
    person.does(typing(A, "first"));
    person.does(Action::Undo);
    person.does(Action::SelectPanel("access".into()));
    person.does(Action::edit(|_| {}));
    assert!(person.state.history.next(Direction::Redo).is_some());
    person.does(typing(A, "second"));
    person.does(Action::Redo);
    assert_eq!(person.text(A), "second");
}

#[test]
fn a_refused_change_and_one_that_changes_nothing_make_no_step() {
    let mut person = Person::new();
    person.does(typing(A, &"x".repeat(limits::FILE_BYTES + 1)));
    assert!(person.notice().unwrap().starts_with("Nothing was changed"));
    person.does(Action::change(Workspace::clone(&person.state.workspace), None, "Same."));
    assert!(!person.state.notice.as_ref().unwrap().can_undo);
    assert_eq!(person.undoes_all(), 0);
}

#[test]
fn undoing_an_edit_does_not_forget_that_it_was_saved() {
    let changes = |it: &Person| Changes::of(&analyze(&it.state.workspace), |_, _| false).folders;
    let mut person = Person::new();
    person.does(typing(A, "typed"));
    let saved = changes(&person).remove(0);
    person.does(Action::learn(person.state.workspace_id, move |it| it.note_saved(&saved.folder, &saved.since_seen)));
    assert_eq!(changes(&person), []);

    person.does(Action::Undo);
    assert_eq!(changes(&person)[0].since_seen[0].before.as_ref().unwrap().contents(), Some(&"typed".into()));
    assert_eq!(person.undoes_all(), 0);
}

#[test]
fn a_change_tells_of_the_work_that_it_replaces_but_not_of_what_it_was_asked_to_alter() {
    let replaces = |action: fn(&Workspace) -> Action| {
        let mut state = Person::new().state;
        !state.apply(action(&state.workspace), Gesture(1)).is_empty()
    };
    assert!(replaces(|_| Action::change(Workspace::default(), None, "Emptied.")));
    assert!(replaces(|_| commands::reset()));
    assert!(!replaces(|it| commands::delete(&analyze(it), &Document::File(A.into()), None)));
    assert!(!replaces(|it| commands::rename(it, A, "project/c.md").unwrap()));
    assert!(!replaces(|it| commands::new_agent(&analyze(it), Scope::Flag)));
}

#[test]
fn a_renamed_file_keeps_its_origin() {
    let mut person = Person::new();
    let origin = person.state.workspace.origins.get(A).cloned();
    person.does(commands::rename(&person.state.workspace, A, "project/c.md").unwrap());
    assert_eq!(person.state.workspace.origins.get("project/c.md").cloned(), origin);
    assert!(commands::rename(&person.state.workspace, B, "args").is_err());
}

#[test]
fn the_agent_that_joins_the_flag_is_the_one_that_is_then_moved_or_deleted() {
    let mut person = Person::new();
    for path in [B, A] {
        person.does(Action::Open(Document::File(path.into())));
        person.moves_open_agent(Scope::Flag);
    }
    person.deletes_open_agent();
    assert_eq!(person.flag_agents(), ["b"]);
    person.does(Action::Undo);
    person.moves_open_agent(Scope::User);
    assert_eq!(person.flag_agents(), ["b"]);
}

#[test]
fn what_is_set_aside_is_undone_with_its_change() {
    let mut person = Person::new();
    let attempt = person.state.workspace.clone();
    person.does(Change::new(Workspace::default(), None, "Solution.").and(Also::SetAside(Some(attempt.clone()))).into());
    person.does(Action::Undo);
    assert_eq!(person.state.set_aside, None);
    person.does(Action::Redo);
    assert_eq!(person.state.set_aside, Some(attempt));
}

#[test]
fn a_notice_offers_undo_only_while_its_step_is_the_last() {
    let mut person = Person::new();
    person.deletes_open_agent();
    assert!(person.state.notice.as_ref().unwrap().can_undo);
    person.does(typing(B, "typed"));
    assert_eq!(person.notice(), None);
    person.does(Action::Undo);
    person.does(Action::Undo);
    assert_eq!(person.notice(), Some(format!("Undone: Deleted `{A}`.")));
}

#[test]
fn an_offer_outlasts_its_paste_and_no_other_edit() {
    let mut person = Person::new();
    person.does(Action::offer("This is an agent.", "Add it", |_| Action::Dismiss));
    person.goes_on(typing(A, "pasted"));
    assert_eq!(person.notice(), Some("This is an agent.".into()));
    person.does(typing(A, "pasted, and more"));
    assert_eq!(person.notice(), None);
}

#[test]
fn a_picked_release_outlasts_a_reset_and_is_undone_in_its_turn() {
    let mut person = Person::new();
    person.does(Action::PickRelease(Some("2.1.252".into())));
    person.does(Change::to(State::default(), "Reset.").into());
    assert_eq!(person.state.workspace.claude_code.as_deref(), Some("2.1.252"));
    assert_eq!(person.undoes_all(), 2);
    assert_eq!(person.state.workspace.claude_code, None);
}

#[test]
fn a_change_closes_the_page_of_a_rule() {
    let mut person = Person::new();
    person.does(Action::ShowRule(Some("unknown-field".into())));
    person.deletes_open_agent();
    assert_eq!(person.state.rule, None);
}

#[test]
fn the_oldest_steps_are_forgotten_past_the_limits() {
    let mut person = Person::new();
    for step in 0..MOST_STEPS + 5 {
        person.does(typing(A, &step.to_string()));
    }
    assert_eq!(person.undoes_all(), MOST_STEPS);
    assert_eq!(person.text(A), "4");

    let large = ["x", "y"].map(|letter| whichagent_core::Contents::from(letter.repeat(limits::FILE_BYTES)));
    for contents in large.iter().cycle().take(MOST_BYTES / limits::FILE_BYTES + 5) {
        person.does(Action::Type(Document::File(A.into()), contents.clone()));
    }
    assert_eq!(person.undoes_all(), MOST_BYTES / limits::FILE_BYTES);
}
