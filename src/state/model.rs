//! A model test. A person does random things in two tabs, to files on a disk that others change too. After each step
//! nothing that they brought or typed is lost, and the changes on offer are the ones that they made.
//!
//! Every text holds marks such as `mark17x`, and each mark is made once. `tests/model.spec.ts` does the same with the
//! browser's own tabs and storage.

#[path = "../../crates/core/tests/support/random.rs"]
mod random;

use std::collections::{BTreeMap, BTreeSet};

use random::{Rng, for_any};
use whichagent_core::changes::{Baseline, Changes, FileChange, Folder, FolderChanges};
use whichagent_core::edit::{self, FirstAgent, Paste};
use whichagent_core::setup::{Choices, Dropped, Side};
use whichagent_core::{Contents, Scope, Workspace, analyze, stored};

use super::{Action, Also, Change, Deed, Direction, Document, Gesture, State, WorkspaceId, differing};
use crate::examples::{self, EXAMPLES};
use crate::files::commands;
use crate::importing::{arrival, paste};

const STEPS: usize = 60;
/// The first example has a `reviewer` too.
const NAMES: [&str; 4] = ["reviewer", "scribe", "tester", "planner"];
/// Each folder of the disk, with where its agents are.
const FOLDERS: [(&str, &str); 4] =
    [("shop", ".claude/agents"), ("blog", ".claude/agents"), (".claude", "agents"), ("kit", "web")];

type Marks = BTreeSet<String>;
/// What each path of the disk would hold if the offered changes were made.
type Offer = BTreeMap<String, Option<Contents>>;

/// A workspace in the form that the browser stores.
#[derive(Default)]
struct Draft {
    without_origins: Workspace,
    origins: BTreeMap<String, String>,
}

impl Draft {
    fn write(&mut self, before: &Workspace, now: &Workspace) {
        for (key, json) in stored::changes(before, now) {
            self.origins.remove(&key);
            self.origins.extend(json.map(|json| (key, json)));
        }
        self.without_origins = now.clone();
    }

    fn read(&self) -> Workspace {
        let mut workspace = self.without_origins.clone();
        workspace.origins = stored::read(self.origins.clone()).unwrap().origins;
        workspace
    }
}

#[derive(Default)]
struct Tab {
    state: State,
    /// The draft of each workspace that Undo and Redo can reach.
    drafts: BTreeMap<WorkspaceId, usize>,
}

struct World {
    disk: BTreeMap<String, Contents>,
    /// What the person has put on the disk by applying a download.
    applied: Offer,
    drafts: Vec<Draft>,
    /// The first has the focus.
    tabs: [Tab; 2],
    counter: u32,
    log: Vec<String>,
}

/// What a step is meant to do. Anything beyond that is a fault.
#[derive(Default)]
struct Intent {
    deletes: Marks,
    /// The changes on offer may differ only where they hold one of these marks. `None` is anywhere.
    alters: Option<Marks>,
}

impl Intent {
    fn altering(marks: Marks) -> Self {
        Self { deletes: Marks::new(), alters: Some(marks) }
    }
}

fn marks_in(text: &str) -> Marks {
    let number = |rest: &str| rest.split_once('x')?.0.parse::<u32>().ok();
    text.split("mark").skip(1).filter_map(number).map(|number| format!("mark{number}x")).collect()
}

fn marks_of(workspace: &Workspace) -> Marks {
    let texts = workspace.files.values().map(Contents::text).chain(workspace.args.iter().map(String::as_str));
    texts.flat_map(marks_in).collect()
}

fn changes_of(workspace: &Workspace) -> Changes {
    Changes::of(&analyze(workspace), examples::has_file)
}

impl World {
    fn new() -> Self {
        let tabs = [(); 2].map(|()| Tab { state: EXAMPLES[0].state(), ..Tab::default() });
        let mut world = Self {
            disk: BTreeMap::new(),
            applied: Offer::new(),
            drafts: Vec::new(),
            tabs,
            counter: 0,
            log: Vec::new(),
        };
        for (folder, agents) in FOLDERS {
            for name in &NAMES[..3] {
                let text = world.agent(name);
                world.disk.insert(format!("{folder}/{agents}/{name}.md"), text.into());
            }
        }
        world
    }

    fn mark(&mut self) -> String {
        self.counter += 1;
        format!("mark{}x", self.counter)
    }

    fn agent(&mut self, name: &str) -> String {
        format!("---\nname: {name}\ndescription: Use it after each change.\n---\n{}\n", self.mark())
    }

    fn workspace(&self) -> Workspace {
        Workspace::clone(&self.tabs[0].state.workspace)
    }

    fn stored_marks(&self) -> Marks {
        self.drafts.iter().flat_map(|draft| marks_of(&draft.without_origins)).collect()
    }

    fn disk_marks(&self) -> Marks {
        self.disk.values().flat_map(|contents| marks_in(contents.text())).collect()
    }

    fn new_draft(&mut self, workspace: &Workspace) -> usize {
        self.drafts.push(Draft::default());
        self.drafts.last_mut().unwrap().write(&Workspace::default(), workspace);
        self.drafts.len() - 1
    }

    /// Does an action as the desk does: it keeps what was replaced, saves, and lets the other tab follow.
    fn dispatch(&mut self, action: Action) {
        self.counter += 1;
        let before = self.tabs[0].state.clone();
        let replaced = self.tabs[0].state.apply(action, Gesture(self.counter));
        let (id, now) = (self.tabs[0].state.workspace_id, self.workspace());
        for work in replaced.iter().filter(|work| work.workspace_id == id) {
            self.new_draft(&work.workspace);
        }
        let draft = match self.tabs[0].drafts.get(&id) {
            // The other tab has written a draft that this one left, so this one goes on in a copy.
            Some(&draft) if id != before.workspace_id && self.drafts[draft].without_origins != now => {
                self.new_draft(&now)
            }
            Some(&draft) => {
                let stored = if id == before.workspace_id {
                    Workspace::clone(&before.workspace)
                } else {
                    self.drafts[draft].read()
                };
                self.drafts[draft].write(&stored, &now);
                draft
            }
            None => self.new_draft(&now),
        };
        self.tabs[0].drafts.insert(id, draft);
        let other = &mut self.tabs[1];
        if other.drafts.get(&other.state.workspace_id) == Some(&draft) {
            let theirs = self.drafts[draft].read();
            let edited = differing(&other.state.workspace, &theirs);
            let action = match *other.state.workspace == theirs {
                true => Action::learn(other.state.workspace_id, move |it| it.origins = theirs.origins),
                false => Change::new(theirs, None, "Followed.").altering(edited).and(Also::Follow).into(),
            };
            assert!(
                other
                    .state
                    .apply(action, Gesture(self.counter))
                    .iter()
                    .all(|it| marks_of(&it.workspace).is_subset(&marks_of(&before.workspace)))
            );
        }
    }

    fn open_draft(&mut self, draft: usize) {
        let state = State::new(self.drafts[draft].read());
        self.tabs[0] = Tab { drafts: [(state.workspace_id, draft)].into(), state };
    }

    /// For the folders that were opened, as they were last seen.
    fn offer(&self) -> Offer {
        let mut offer = Offer::new();
        for FolderChanges { folder, since_seen, .. } in changes_of(&self.workspace()).folders {
            let steps = since_seen.iter().flat_map(FileChange::steps).filter(|_| !folder.name().is_empty());
            offer.extend(steps.map(|step| (format!("{}/{}", folder.name(), step.path), step.contents.cloned())));
        }
        offer
    }

    fn step(&mut self, rng: &mut Rng) -> Intent {
        let (workspace, name) = (self.workspace(), rng.choice(NAMES).unwrap());
        let analysis = analyze(&workspace);
        let file = (!workspace.files.is_empty()).then(|| rng.choice(&workspace.files).unwrap());
        let own_marks = file.map(|(_, contents)| marks_in(contents.text())).unwrap_or_default();
        let kind = rng.usize(..22);
        self.log.push(format!("step {kind}, on {:?}, as {name}", file.map(|(path, _)| path)));
        match (kind, file) {
            (0..=2, Some((path, contents))) => {
                let mark = self.mark();
                self.dispatch(Action::Type(
                    Document::File(path.as_str().into()),
                    format!("{}{mark}\n", contents.text()).into(),
                ));
                assert!(self.stored_marks().contains(&mark));
                Intent::altering([mark].into())
            }
            (3, Some((path, _))) => {
                self.dispatch(commands::delete(&analysis, &Document::File(path.as_str().into()), None));
                Intent { deletes: own_marks, alters: None }
            }
            (4, Some((path, _))) => {
                let to = format!("{}/{name}.md", path.rsplit_once('/').unwrap().0);
                commands::rename(&workspace, path, &to).into_iter().for_each(|action| self.dispatch(action));
                Intent::default()
            }
            (5, Some((path, _))) => {
                let scope = rng.choice(commands::WRITABLE).unwrap();
                analysis.agents_in(path).take(1).for_each(|agent| self.dispatch(commands::move_agent(agent, scope)));
                Intent::default()
            }
            (6, _) => self.paste(rng, name),
            (7, _) => {
                let mut answers = FirstAgent::default();
                (answers.name, answers.job, answers.when) =
                    (name.into(), format!("Do {}", self.mark()), "always".into());
                let placed = edit::first_agent(&analyze(&examples::making_way(&workspace)), &answers).unwrap();
                self.dispatch(Action::change(placed.workspace, None, "Added."));
                Intent::altering(marks_in(&answers.job))
            }
            (8, _) => {
                self.dispatch(if rng.bool() { commands::reset() } else { commands::start_empty() });
                Intent::default()
            }
            (9, _) => {
                // A screen that has forgotten about the person's work.
                self.dispatch(Change::to(EXAMPLES[rng.usize(..EXAMPLES.len())].state(), "Replaced.").into());
                Intent::default()
            }
            (10..=13, _) => self.open_folder(rng),
            (14 | 15, _) => self.edit_on_disk(rng, name),
            (16, _) => self.save(),
            (17, _) => self.download(rng),
            (18, _) => {
                let (before, id) = (marks_of(&workspace), self.tabs[0].state.workspace_id);
                let undoes = rng.usize(..3) > 0;
                let is_own = !undoes || self.tabs[0].state.history.next(Direction::Undo) != Some(&Deed::Following);
                self.dispatch(if undoes { Action::Undo } else { Action::Redo });
                // What an Undo takes away of this tab's own steps, the person has deleted.
                let is_deleted = is_own && id == self.tabs[0].state.workspace_id;
                Intent { deletes: if is_deleted { before } else { Marks::new() }, alters: None }
            }
            (19, _) => {
                let tab = &self.tabs[0];
                tab.drafts.get(&tab.state.workspace_id).copied().into_iter().for_each(|draft| self.open_draft(draft));
                assert_eq!(self.workspace(), workspace, "a reload");
                Intent::altering(Marks::new())
            }
            (20, _) if !self.drafts.is_empty() => {
                self.open_draft(self.drafts.len() - 1 - rng.usize(..self.drafts.len().min(3)));
                Intent::default()
            }
            _ => {
                self.tabs.swap(0, 1);
                Intent::default()
            }
        }
    }

    fn paste(&mut self, rng: &mut Rng, name: &str) -> Intent {
        let text = match rng.usize(..4) {
            0 => format!("claude --append-system-prompt {}", self.mark()),
            1 => format!(r#"{{"{name}": {{"description": "Use it.", "prompt": "{}"}}}}"#, self.mark()),
            _ => self.agent(name),
        };
        self.dispatch(paste::take(&Paste::read(&text), &analyze(&self.workspace()), None));
        assert!(marks_in(&text).is_subset(&self.stored_marks()));
        Intent::altering(marks_in(&text))
    }

    fn open_folder(&mut self, rng: &mut Rng) -> Intent {
        let (folder, _) = FOLDERS[rng.usize(..FOLDERS.len() + 2).saturating_sub(2)];
        let files = self.disk.iter().filter(|(path, _)| path.starts_with(&format!("{folder}/")));
        // A browser tells only a folder's name, so one that holds none of the files that were read cannot be known again.
        let (open, offer) = (self.workspace(), self.offer());
        let is_there = |path: &str| self.disk.contains_key(&format!("{folder}/{path}"));
        let is_emptied = |it: &Folder| it.name() == folder && !open.paths_seen_in(it).any(is_there);
        if files.clone().next().is_none() || open.origins.folders().any(is_emptied) {
            return Intent::default();
        }
        let dropped = Dropped::of_files(files.map(|(path, contents)| (path, contents.bytes())));
        let base = examples::making_way(&open);
        let mut choices = Choices::default();
        let first = dropped.arrive(&base, &choices).unwrap();
        if !first.is_refresh() && rng.usize(..4) == 0 {
            choices.set_joins(true);
        }
        if let Some(part) = first.parts.first().filter(|part| part.is_guess && rng.bool()) {
            choices.set_scope(part, rng.choice([Scope::Project, Scope::User, Scope::Plugin]).unwrap());
        }
        let mut chosen = Marks::new();
        for conflict in dropped.arrive(&base, &choices).unwrap().conflicts {
            choices.set_side(&conflict.source, if rng.bool() { Side::Ours } else { Side::Theirs });
            chosen.insert(conflict.source);
        }
        self.log.push(format!("  {folder} with {choices:?}"));
        let arrival = dropped.arrive(&base, &choices).unwrap();
        self.dispatch(arrival::change(&arrival, examples::untouched(&open).is_none()).into());

        let on_disk = self.disk_marks();
        for (path, contents) in self.offer().into_iter().filter(|(path, _)| path.starts_with(&format!("{folder}/"))) {
            // Only now does the page learn that its download was applied, and so offers the edits since then.
            let found = self.disk.get(&path);
            let is_expected = |it: &Folder| it.name() == folder && open.expects(it, &path[folder.len() + 1..], found);
            let is_own_download =
                self.applied.get(&path) == Some(&found.cloned()) && open.origins.folders().any(is_expected);
            let is_chosen = chosen.contains(&path) || offer.contains_key(&path) || is_own_download;
            assert!(is_chosen || !self.disk.contains_key(&path), "{path} would be replaced unasked");
            assert_ne!(contents.as_ref(), self.disk.get(&path), "{path} is offered as it is");
        }
        // Only the disk can take a mark away, and only from a file that the person has not changed since.
        let updated = arrival.updated.iter().filter_map(|path| open.files.get(path));
        let deletes =
            updated.flat_map(|contents| marks_in(contents.text())).filter(|mark| !on_disk.contains(mark)).collect();
        Intent { deletes, alters: None }
    }

    fn edit_on_disk(&mut self, rng: &mut Rng, name: &str) -> Intent {
        let (folder, agents) = FOLDERS[rng.usize(..FOLDERS.len() + 2).saturating_sub(2)];
        let path = format!("{folder}/{agents}/{name}.md");
        // One file stays, or there would be no folder to open.
        if rng.usize(..4) == 0 && self.disk.keys().filter(|it| it.starts_with(folder)).count() > 1 {
            self.disk.remove(&path);
        } else {
            let text = self.agent(name);
            self.disk.insert(path, text.into());
        }
        Intent::altering(Marks::new())
    }

    /// No save may write over what the person has never seen.
    fn save(&mut self) -> Intent {
        let workspace = self.workspace();
        for FolderChanges { folder, since_seen, .. } in
            changes_of(&workspace).folders.into_iter().filter(|it| !it.folder.name().is_empty())
        {
            let on_disk = |path: &str| format!("{}/{path}", folder.name());
            let mut made = Vec::new();
            for change in since_seen {
                let may_be_made = change
                    .steps()
                    .all(|step| workspace.expects(&folder, step.path, self.disk.get(&on_disk(step.path))));
                if may_be_made {
                    self.make(folder.name(), &change);
                    made.push(change);
                }
            }
            let (noted, saved) = (folder.clone(), made.clone());
            self.dispatch(Action::learn(self.tabs[0].state.workspace_id, move |it| it.note_saved(&noted, &saved)));
            let offer = self.offer();
            assert!(
                made.iter().flat_map(FileChange::steps).all(|step| !offer.contains_key(&on_disk(step.path))),
                "{offer:?}"
            );
        }
        Intent::default()
    }

    /// The person applies a download only where it fits, as `git apply` does.
    fn download(&mut self, rng: &mut Rng) -> Intent {
        for FolderChanges { folder, since_seen, since_download, .. } in changes_of(&self.workspace()).folders {
            let (since, files) = match since_download.filter(|_| rng.bool()) {
                Some(files) => (Baseline::LastDownload, files),
                None => (Baseline::Seen, since_seen),
            };
            let found = |path: &str| self.disk.get(&format!("{}/{path}", folder.name()));
            let fits = |change: &FileChange| {
                let before =
                    |path: &str| change.before.as_ref().filter(|it| it.path == path).and_then(|it| it.contents());
                change.steps().all(|step| found(step.path) == before(step.path))
            };
            if !folder.name().is_empty() && files.iter().all(fits) && rng.bool() {
                files.iter().for_each(|change| self.make(folder.name(), change));
                let steps = files.iter().flat_map(FileChange::steps);
                self.applied.extend(steps.map(|it| (format!("{}/{}", folder.name(), it.path), it.contents.cloned())));
            }
            let id = folder.id();
            self.dispatch(Action::learn(self.tabs[0].state.workspace_id, move |it| {
                it.note_download(&folder, since, &files)
            }));
            let next = changes_of(&self.workspace()).folders.into_iter().find(|it| it.folder.id() == id);
            assert_eq!(
                next.and_then(|it| it.since_download).unwrap_or_default(),
                [],
                "a second download has nothing new"
            );
        }
        Intent::altering(Marks::new())
    }

    fn make(&mut self, folder: &str, change: &FileChange) {
        for step in change.steps() {
            self.disk.remove(&format!("{folder}/{}", step.path));
            self.disk.extend(step.contents.map(|contents| (format!("{folder}/{}", step.path), contents.clone())));
        }
    }

    fn check(&self, intent: &Intent, stored_before: &Marks, offer_before: &Offer) {
        let (stored, offer, workspace) = (self.stored_marks(), self.offer(), self.workspace());
        let lost: Vec<_> =
            stored_before.iter().filter(|it| !stored.contains(*it) && !intent.deletes.contains(*it)).collect();
        assert!(lost.is_empty(), "{lost:?} is lost");
        assert!(marks_of(&workspace).is_subset(&stored), "what is on the screen is not stored");

        let is_meant = |path: &String| {
            let marks = offer.get(path).into_iter().flatten().flat_map(|contents| marks_in(contents.text())).collect();
            intent.alters.as_ref().is_none_or(|altered| !altered.is_disjoint(&marks))
        };
        for path in offer.keys().chain(offer_before.keys()) {
            assert!(offer.get(path) == offer_before.get(path) || is_meant(path), "the offer for {path} has changed");
        }
        // What was typed into a file is on offer somewhere, or said not to be.
        let Changes { folders, withheld, .. } = changes_of(&workspace);
        let offered =
            folders.iter().flat_map(|it| &it.since_seen).flat_map(FileChange::steps).filter_map(|step| step.contents);
        let named = withheld.iter().map(|file| &workspace.files[&file.path]);
        let told: Marks = offered.chain(named).flat_map(|contents| marks_in(contents.text())).collect();
        let in_files: Marks = workspace.files.values().flat_map(|contents| marks_in(contents.text())).collect();
        assert!(
            intent.alters.iter().flatten().all(|mark| told.contains(mark) || !in_files.contains(mark)),
            "an edit is not on offer"
        );
    }
}

#[test]
fn no_sequence_of_actions_loses_work_or_offers_a_change_that_was_not_made() {
    for_any(60, |rng| {
        let mut world = World::new();
        let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            for _ in 0..STEPS {
                let (stored, offer) = (world.stored_marks(), world.offer());
                let intent = world.step(rng);
                world.check(&intent, &stored, &offer);
            }
        }));
        assert!(played.is_ok(), "after\n{}", world.log.join("\n"));
    });
}
