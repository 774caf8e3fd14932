//! The facade: a workspace goes in, and every answer about it comes out.

mod access;
mod agent;
mod budget;
mod read_only;
mod references;
mod reuse;
mod rows;
mod unsure;
mod verdict;

use std::sync::{Arc, OnceLock};

pub use agent::Agent;
pub use budget::Budget;
use reuse::{DefinitionInputs, Kept, MemoInputs, Same, SetupInputs, Surroundings};
pub use rows::Row;
pub use unsure::Unsure;
pub(crate) use verdict::whereabouts;
pub use verdict::{Standing, Verdict};

use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::engine::definition::flag::AgentsFlag;
use crate::engine::definition::{Definition, built_ins};
use crate::engine::discovery::{Discovery, FileKind, Scope, kind_by_path, scope_by_path};
use crate::engine::launch::{Caller, Conversation, Launch, Refusal};
use crate::engine::permissions::policy::Policy;
use crate::engine::permissions::{KnownChildren, KnownTraits};
use crate::engine::references::{References, Written, calls};
use crate::engine::release::{Release, ReleaseChoice};
use crate::engine::roster::Roster;
use crate::engine::session::{Session, StartFault};
use crate::engine::text::{Place, Position, Source, Span};
use crate::engine::workspace::{Call, Contents, Workspace};
use crate::order::{Map, Order};
use crate::secrets::Redactor;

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
    kept_setup: Kept<SetupInputs, Arc<Setup>>,
    readings: Readings,
    /// Its value is a new one whenever the surroundings differ, so that each memo need not compare them.
    surroundings: Kept<Surroundings, Arc<()>>,
    /// By the address of the definition, which `roster` keeps alive.
    memos: Map<usize, Kept<MemoInputs, Arc<Memo>>>,
    /// The rules fill these in, when they are first asked: those of each file, and of all.
    pub(crate) findings: OnceLock<Vec<FileFindings>>,
    pub(crate) diagnostics: OnceLock<Vec<Arc<Diagnostic>>>,
    redactor: OnceLock<Redactor>,
    children: KnownChildren,
    pub(crate) references: OnceLock<References>,
    budget: OnceLock<Budget>,
}

/// What each agent's file defines, by its path. A plugin's file may be read in a scope as well.
type Readings = Map<Arc<str>, Vec<Kept<DefinitionInputs, Option<Arc<Definition>>>>>;

/// What no edit inside an agent's file can change.
#[derive(Debug)]
pub(crate) struct Setup {
    pub(crate) session: Session,
    pub(crate) discovery: Discovery,
    pub(crate) flag: AgentsFlag,
    built_ins: Vec<Arc<Definition>>,
    /// The files that are read as agents and as nothing else, in order.
    only_agents: Vec<Arc<str>>,
    /// `whichagent.toml`, if it is there and has no fault.
    pub(crate) config: Config,
    policy: OnceLock<Arc<Policy>>,
    pub(crate) written_references: OnceLock<Vec<Written>>,
}

/// What depends on one definition and its session, but on no other definition.
#[derive(Debug, Default)]
pub(crate) struct Memo {
    never_launches: OnceLock<bool>,
    as_child: KnownTraits,
    pub(crate) written_references: OnceLock<Vec<Written>>,
    pub(crate) diagnostics: OnceLock<Vec<Arc<Diagnostic>>>,
    of_text: Arc<TextMemo>,
}

/// What takes a pass over one definition's text, and depends on nothing else.
#[derive(Debug, Default)]
struct TextMemo {
    read_only_claim: OnceLock<Option<Span>>,
    calls: OnceLock<Vec<calls::Call>>,
    description_tokens: OnceLock<usize>,
}

/// What the rules find in one file.
#[derive(Debug)]
pub(crate) struct FileFindings {
    pub(crate) file: Source,
    /// By the rules about the whole workspace.
    pub(crate) of_workspace: Vec<Diagnostic>,
    /// By all rules, once that is asked.
    pub(crate) sifted: OnceLock<Sifted>,
}

/// The findings of one file that no ignore covers.
#[derive(Debug, Default)]
pub(crate) struct Sifted {
    pub(crate) shown: Vec<Arc<Diagnostic>>,
    /// The places in `whichagent.toml`'s list of the ignores that cover the others.
    pub(crate) used_ignores: Vec<usize>,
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
        let (discovery, flag) = (Discovery::of(workspace, &session), AgentsFlag::read(workspace, &session));
        let is_only_agent = |path: &&Arc<str>| {
            let is_imported = discovery.instructions.iter().any(|file| *file.path == ***path);
            kind_by_path(path) == FileKind::Other && flag.path.as_ref() != Some(path) && !is_imported
        };
        let mut only_agents: Vec<_> =
            discovery.agent_files.iter().map(|it| &it.0).filter(is_only_agent).cloned().collect();
        only_agents.order();
        Self {
            discovery,
            flag,
            only_agents,
            built_ins: built_ins(&session).map(Arc::new).collect(),
            config: Config::of(workspace).and_then(Result::ok).unwrap_or_default(),
            policy: OnceLock::new(),
            written_references: OnceLock::new(),
            session,
        }
    }
}

fn read_agent_files(workspace: &Workspace, setup: &Setup, earlier: Option<&Readings>) -> Readings {
    let mut readings = Readings::new();
    for (path, home) in setup.discovery.agent_files.iter().filter(|(path, _)| setup.flag.path.as_ref() != Some(path)) {
        let contents = &workspace.files[&**path];
        let reading = Kept::renew(
            earlier.and_then(|earlier| earlier.get(path)).into_iter().flatten(),
            |_| DefinitionInputs { contents: contents.clone(), home: home.clone() },
            || Definition::of_file(path, contents, home).map(Arc::new),
        );
        readings.get_or_default(path.clone()).push(reading);
    }
    readings
}

impl Analysis {
    /// The same as [`analyze`], but reads only the files that differ from this analysis's.
    #[must_use]
    pub fn update(&self, workspace: &Workspace) -> Self {
        Self::build(workspace, Some(self))
    }

    fn build(workspace: &Workspace, earlier: Option<&Self>) -> Self {
        let kept_setup = Kept::renew(
            earlier.map(|earlier| &earlier.kept_setup),
            |setup| SetupInputs::of(workspace, setup),
            || Setup::of(workspace).into(),
        );
        let setup = kept_setup.value.clone();
        let readings = read_agent_files(workspace, &setup, earlier.map(|earlier| &earlier.readings));
        let in_files = readings.values().flatten().flat_map(|reading| &reading.value);
        let roster =
            Roster::of(setup.flag.definitions.iter().chain(in_files).chain(&setup.built_ins).cloned().collect());

        let named = setup.session.main_agent();
        let main_agent = named.as_ref().and_then(|named| roster.main_agent(named));
        let conversation = Conversation::of(&setup.session, main_agent);
        let mut start_faults: Vec<StartFault> =
            setup.session.start_faults().chain(&setup.flag.faults).chain(&conversation.start_fault).cloned().collect();
        start_faults.extend(main_agent.is_none().then(|| setup.session.missing_main_agent()).flatten());

        let surroundings = Kept::renew(
            earlier.map(|earlier| &earlier.surroundings),
            |_| Surroundings::of(&kept_setup, &conversation, main_agent),
            Arc::default,
        );
        let memo = |definition: &Arc<Definition>| {
            let inputs = |_: &Arc<Memo>| MemoInputs {
                definition: Same(definition.clone()),
                surroundings: Same(surroundings.value.clone()),
                setup: definition.home.unread.is_some().then(|| Same(setup.clone())),
            };
            let key = address(definition);
            let old = earlier.and_then(|earlier| earlier.memos.get(&key));
            let of_text = || old.map(|old| old.value.of_text.clone()).unwrap_or_default();
            (key, Kept::renew(old, inputs, || Memo { of_text: of_text(), ..Memo::default() }.into()))
        };
        Self {
            memos: roster.definitions.iter().map(memo).collect(),
            workspace: workspace.clone(),
            setup,
            roster,
            conversation,
            start_faults,
            kept_setup,
            readings,
            surroundings,
            diagnostics: OnceLock::new(),
            findings: OnceLock::new(),
            redactor: OnceLock::new(),
            children: KnownChildren::default(),
            references: OnceLock::new(),
            budget: OnceLock::new(),
        }
    }

    /// The workspace that this is about.
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// What masks the workspace's secrets in any text about it.
    pub fn redactor(&self) -> &Redactor {
        self.redactor.get_or_init(|| Redactor::of(&self.workspace))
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

    /// The name of the marketplace that the workspace holds. One that is only installed does not count.
    pub fn marketplace_name(&self) -> Option<String> {
        crate::engine::references::files::marketplace_name(self.workspace())
    }

    /// Whether agent teams are on, so that a call with a `name` starts a teammate.
    pub fn has_teams(&self) -> bool {
        self.setup.session.has_teams()
    }

    /// The main conversation.
    pub fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    /// Every file, in the order of the paths.
    pub fn files(&self) -> impl Iterator<Item = FileInfo<'_>> {
        self.workspace.files.keys().map(|path| match self.definitions_in(Some(path)).next() {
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
        let file = file.into();
        let inline = if file == Source::AgentsFlag { self.setup.flag.inline() } else { &[] };
        let definitions = inline.iter().chain(self.definitions_in(file.path()));
        definitions.map(|definition| Agent { analysis: self, definition })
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
        let launch = self.main_caller().call(&self.roster, call).map_err(Refusal)?;
        if self.policy().skills.is_empty() { Ok(launch) } else { self.permissions().after_preloading(launch) }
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

    /// Each file that defines an agent, and `--agents`.
    pub(crate) fn files_with_agents(&self) -> Vec<Source> {
        let of_flag = self.setup.flag.definitions.first().map(|definition| definition.file.clone());
        self.readings.keys().cloned().map(Source::File).chain(of_flag).collect()
    }

    fn definitions_in(&self, path: Option<&str>) -> impl Iterator<Item = &Arc<Definition>> + use<'_> {
        let flag = &self.setup.flag;
        let of_flag = if path.is_some() && flag.path.as_deref() == path { &flag.definitions[..] } else { &[] };
        let readings = path.and_then(|path| self.readings.get(path)).map_or(&[][..], Vec::as_slice);
        of_flag.iter().chain(readings.iter().filter_map(|reading| reading.value.as_ref()))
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
        &self.memos[&address(definition)].value
    }
}

fn address(definition: &Definition) -> usize {
    std::ptr::from_ref(definition).addr()
}
