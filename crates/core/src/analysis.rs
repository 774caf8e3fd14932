//! The facade: a workspace goes in, and every answer about it comes out.

mod access;
mod agent;
mod budget;
mod read_only;
mod references;
mod rows;
mod unsure;
mod verdict;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub use access::{Access, Route};
pub use agent::Agent;
pub use budget::Budget;
pub use rows::Row;
pub use unsure::Unsure;
pub(crate) use verdict::whereabouts;
pub use verdict::{Standing, Verdict};

use crate::diagnostic::Diagnostic;
use crate::engine::definition::flag::AgentsFlag;
use crate::engine::definition::{Definition, built_ins};
use crate::engine::discovery::{Discovery, FileKind, Scope, kind_by_path, scope_by_path};
use crate::engine::launch::{Caller, Conversation, Launch, Refusal};
use crate::engine::references::{References, Written};
use crate::engine::release::{Release, ReleaseChoice};
use crate::engine::roster::Roster;
use crate::engine::session::{Session, StartFault};
use crate::engine::text::{Place, Position, Source, Span};
use crate::engine::workspace::{Call, Contents, Workspace};
use crate::order::Gather;

/// Works out what Claude Code does with a workspace.
///
/// There is no error case: broken input gives a partial result and its diagnostics.
///
/// ```
/// use whichagent_core::{Call, Scope, Workspace, analyze};
///
/// let mut workspace = Workspace::default();
/// let file = "---\nname: reviewer\ndescription: Reviews diffs\nmodel: haiku\n---\nReview.";
/// workspace.files.insert("project/.claude/agents/reviewer.md".into(), file.into());
///
/// let analysis = analyze(&workspace);
/// assert_eq!(analysis.winner("reviewer").unwrap().scope(), Scope::Project);
/// assert_eq!(analysis.call(&Call::to("reviewer")).unwrap().model.value, "claude-haiku-5-5");
/// ```
pub fn analyze(workspace: &Workspace) -> Analysis {
    Analysis::build(workspace, None)
}

/// What Claude Code does with one workspace. Launches and diagnostics are worked out when asked for.
#[derive(Debug)]
pub struct Analysis {
    workspace: Workspace,
    pub(crate) setup: Arc<Setup>,
    pub(crate) roster: Roster,
    conversation: Conversation,
    pub(crate) start_faults: Vec<StartFault>,
    by_file: ByFile,
    /// By the address of the definition, which `roster` keeps alive.
    memos: BTreeMap<usize, Arc<Memo>>,
    /// The rules fill this in, when they are first asked.
    pub(crate) diagnostics: OnceLock<Vec<Arc<Diagnostic>>>,
    shared: access::Shared,
    pub(crate) references: OnceLock<References>,
}

/// The definitions of each file, by its path.
type ByFile = BTreeMap<Arc<str>, Vec<Arc<Definition>>>;

/// What no edit inside an agent's file can change.
#[derive(Debug)]
pub(crate) struct Setup {
    pub(crate) session: Session,
    pub(crate) discovery: Discovery,
    pub(crate) flag: AgentsFlag,
    built_ins: Vec<Arc<Definition>>,
    pub(crate) written_references: OnceLock<Vec<Written>>,
}

/// What depends on one definition and its session, but on no other definition.
#[derive(Debug, Default)]
pub(crate) struct Memo {
    never_launches: OnceLock<bool>,
    direct_access: OnceLock<Access>,
    read_only_claim: OnceLock<Option<Span>>,
    pub(crate) written_references: OnceLock<Vec<Written>>,
    pub(crate) diagnostics: OnceLock<Vec<Arc<Diagnostic>>>,
}

/// A file of the workspace, as a list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileInfo<'a> {
    /// Its path.
    pub path: &'a str,
    /// What it is for.
    pub kind: FileKind,
    /// The scope whose folder it is in.
    pub scope: Scope,
}

impl Setup {
    fn of(workspace: &Workspace) -> Self {
        let session = Session::of(workspace);
        Self {
            discovery: Discovery::of(workspace, &session),
            flag: AgentsFlag::read(workspace, &session),
            built_ins: built_ins(&session).map(Arc::new).collect(),
            written_references: OnceLock::new(),
            session,
        }
    }
}

impl Analysis {
    /// The same as [`analyze`], but reads only the files that differ from this analysis's.
    #[must_use]
    pub fn update(&self, workspace: &Workspace) -> Self {
        Self::build(workspace, Some(self))
    }

    fn build(workspace: &Workspace, earlier: Option<&Self>) -> Self {
        let same_setup =
            earlier.filter(|earlier| workspace.differs_only_in(&earlier.workspace, |path| earlier.is_agent_file(path)));
        let setup = same_setup.map_or_else(|| Setup::of(workspace).into(), |earlier| earlier.setup.clone());

        let mut by_file = ByFile::new();
        for (path, home) in &setup.discovery.agent_files {
            let contents = &workspace.files[&**path];
            let read_before = earlier.and_then(|earlier| earlier.by_file.get(path)).into_iter().flatten();
            let unchanged = read_before.into_iter().find(|it| it.contents == *contents && it.home == *home).cloned();
            if let Some(definition) = unchanged.or_else(|| Definition::of_file(path, contents, home).map(Arc::new)) {
                by_file.entry(path.clone()).or_default().push(definition);
            }
        }
        if let Some(path) = &setup.flag.path {
            by_file.insert(path.clone(), setup.flag.definitions.clone());
        }
        let written = setup.flag.inline().iter().chain(by_file.values().flatten());
        let roster = Roster::of(written.chain(&setup.built_ins).cloned().collect());

        let named = setup.session.main_agent();
        let main_agent = named.as_ref().and_then(|named| roster.main_agent(named));
        let conversation = Conversation::of(&setup.session, main_agent);
        let mut start_faults: Vec<StartFault> =
            setup.session.start_faults().chain(&setup.flag.faults).cloned().collect();
        start_faults.extend(main_agent.is_none().then(|| setup.session.missing_main_agent()).flatten());

        let same_session = same_setup
            .or_else(|| earlier.filter(|earlier| earlier.differs_only_in_agents(workspace, &setup, &by_file)))
            .filter(|earlier| earlier.conversation == conversation);
        let memo = |definition: &Arc<Definition>| {
            let key = address(definition);
            // The fix for a misplaced file depends on which paths are free.
            let kept_by = same_session.filter(|_| same_setup.is_some() || definition.home.unread.is_none());
            (key, kept_by.and_then(|earlier| earlier.memos.get(&key)).cloned().unwrap_or_default())
        };
        let memos = roster.definitions.iter().map(memo).gather();
        Self {
            workspace: workspace.clone(),
            setup,
            roster,
            conversation,
            start_faults,
            by_file,
            memos,
            diagnostics: OnceLock::new(),
            shared: access::Shared::default(),
            references: OnceLock::new(),
        }
    }

    /// Whether agents' files have come or gone in `workspace`, and all that the other agents depend on is the same.
    fn differs_only_in_agents(&self, workspace: &Workspace, setup: &Setup, by_file: &ByFile) -> bool {
        let is_agent = |path: &str| match self.workspace.files.contains_key(path) {
            true => self.is_agent_file(path),
            false => by_file.contains_key(path) && kind_by_path(path) == FileKind::Other,
        };
        // A file that stands alone is taken for an agent, whatever it holds.
        let has_company = workspace.files.len().min(self.workspace.files.len()) > 1;
        has_company
            && workspace.is_same_without(&self.workspace, is_agent)
            && setup.flag.path == self.setup.flag.path
            && setup.session.plugins == self.setup.session.plugins
            && setup.discovery.instructions.len() == self.setup.discovery.instructions.len()
    }

    /// Whether the file is read as an agent and as nothing else.
    fn is_agent_file(&self, path: &str) -> bool {
        self.by_file.contains_key(path)
            && self.setup.flag.path.as_deref() != Some(path)
            && kind_by_path(path) == FileKind::Other
    }

    /// The workspace that this is about.
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// The release of Claude Code that this is for.
    pub fn release(&self) -> Release {
        self.setup.session.release
    }

    /// How that release fits the version that the workspace names.
    pub fn release_choice(&self) -> &ReleaseChoice {
        &self.setup.session.release_choice
    }

    /// The same workspace on another release.
    #[must_use]
    pub fn on(&self, release: Release) -> Self {
        let mut workspace = self.workspace.clone();
        workspace.claude_code = Some(release.version().into());
        self.update(&workspace)
    }

    /// False when Claude Code exits at once with an error. All else is then what it would have done.
    pub fn starts(&self) -> bool {
        self.start_faults.is_empty()
    }

    /// The main conversation.
    pub fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    /// Every file, in the order of the paths.
    pub fn files(&self) -> impl Iterator<Item = FileInfo<'_>> {
        self.workspace.files.keys().map(|path| match self.by_file.get(path.as_str()).and_then(|all| all.first()) {
            Some(definition) => FileInfo { path, kind: FileKind::Agent, scope: definition.home.scope },
            None => FileInfo { path, kind: kind_by_path(path), scope: scope_by_path(path, &self.setup.session) },
        })
    }

    /// Every definition, built-ins and those that do not load too: by name, and for one name strongest first.
    pub fn agents(&self) -> impl Iterator<Item = Agent<'_>> {
        self.handles(&self.roster.definitions)
    }

    /// The definitions in a file or in `--agents`, as they are written.
    pub fn agents_in(&self, file: impl Into<Source>) -> impl Iterator<Item = Agent<'_>> {
        self.handles(match file.into() {
            Source::File(path) => self.by_file.get(&path).map_or(&[], Vec::as_slice),
            Source::AgentsFlag => self.setup.flag.inline(),
            Source::Args | Source::Env | Source::Workspace => &[],
        })
    }

    /// Every definition of one name, strongest first.
    pub fn ladder(&self, name: &str) -> impl Iterator<Item = Agent<'_>> + use<'_> {
        self.handles(self.roster.ladder(name))
    }

    /// The definition that wins this exact name.
    pub fn winner(&self, name: &str) -> Option<Agent<'_>> {
        self.roster.winner(name).map(|definition| Agent { analysis: self, definition })
    }

    /// The winner of each name, in the order of the names.
    pub fn winners(&self) -> impl Iterator<Item = Agent<'_>> {
        self.roster.winners().map(|definition| Agent { analysis: self, definition })
    }

    /// The outcome of a call from the main conversation.
    ///
    /// # Errors
    /// Says why Claude Code refuses the call.
    pub fn call(&self, call: &Call) -> Result<Launch, Refusal> {
        self.main_caller().call(&self.roster, call).map_err(Refusal)
    }

    /// The text that the spans of a [`Place`] count in. Empty for a file that is not there.
    pub fn text(&self, file: impl Into<Source>) -> &str {
        match file.into() {
            Source::File(path) => self.workspace.files.get(&*path).map_or("", Contents::text),
            Source::AgentsFlag => self.setup.flag.contents.text(),
            Source::Args => &self.setup.session.command.text,
            Source::Env => &self.setup.session.environment.text,
            Source::Workspace => "",
        }
    }

    /// The line and column at which a place starts.
    pub fn position(&self, place: &Place) -> Position {
        Position::of(self.text(&place.file), place.span.start)
    }

    fn handles<'a>(&'a self, definitions: &'a [Arc<Definition>]) -> impl Iterator<Item = Agent<'a>> {
        definitions.iter().map(|definition| Agent { analysis: self, definition })
    }

    /// The main conversation, as the maker of a call.
    pub(crate) fn main_caller(&self) -> Caller<'_> {
        let Setup { session, discovery, .. } = &*self.setup;
        Caller { session, discovery, conversation: &self.conversation, parent: None }
    }

    pub(crate) fn memo(&self, definition: &Definition) -> &Memo {
        &self.memos[&address(definition)]
    }
}

fn address(definition: &Definition) -> usize {
    std::ptr::from_ref(definition).addr()
}
