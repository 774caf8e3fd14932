//! What surrounds the agents: the release, the command line, settings, variables, plugins and MCP servers.

pub(crate) mod command_line;
mod doubts;
pub(crate) mod environment;
pub(crate) mod hooks;
mod overrides;
pub(crate) mod plugins;
pub(crate) mod rule;
mod servers;
pub(crate) mod settings;
mod start;
mod switches;
mod tool_set;

use command_line::CommandLine;
pub(crate) use doubts::Doubt;
use environment::Environment;
use plugins::Plugin;
use rule::Rule;
pub(crate) use servers::{BY_NAME, Server};
use settings::{Layer, Settings};
pub(crate) use start::{StartFault, StartProblem};
pub(crate) use switches::{Forks, Provider};
use tool_set::KnownTools;
pub use tool_set::ToolSet;

use crate::engine::catalogue::tools::{AGENT, SEARCH};
use crate::engine::catalogue::{flags, settings as keys, variables};
use crate::engine::name_index::NameIndex;
use crate::engine::paths::{self, HOME, PROJECT};
use crate::engine::release::{Behaviour, Release, ReleaseChoice};
use crate::engine::trace::{Origin, Traced};
use crate::engine::workspace::{Platform, Workspace};

#[derive(Debug)]
pub(crate) struct Session {
    pub(crate) release: Release,
    /// How `release` fits the version that the workspace names.
    pub(crate) release_choice: ReleaseChoice,
    pub(crate) platform: Platform,
    pub(crate) cwd: String,
    /// The folders above the workspace's root, nearest first.
    farther_folders: Vec<String>,
    /// Not `-p`.
    pub(crate) terminal: bool,
    pub(crate) complete: bool,
    pub(crate) trusted: bool,
    /// Whether `cwd` is in a git repository.
    pub(crate) in_repository: bool,
    /// `~/.claude`, unless a variable moves it.
    pub(crate) user_folder: String,
    /// `plugins` in the user folder, unless a variable moves it.
    pub(crate) plugins_folder: String,
    pub(crate) command: CommandLine,
    pub(crate) settings: Settings,
    pub(crate) environment: Environment,
    /// Every plugin in the workspace, also those that do not load.
    pub(crate) plugins: Vec<Plugin>,
    /// The connected MCP servers.
    pub(crate) servers: Vec<Server>,
    /// Those that only a plugin's files tell of. Whether they connect, and with which tools, is not known.
    pub(crate) declared_servers: Vec<Server>,
    servers_by_name: NameIndex,
    pub(crate) tools: KnownTools,
    /// From every settings file and the command line.
    pub(crate) deny: Vec<(Rule, Origin)>,
    pub(crate) doubts: Vec<Doubt>,
}

impl Session {
    pub(crate) fn of(workspace: &Workspace) -> Self {
        let release_choice = workspace.release_choice();
        let release = release_choice.release;
        let cwd = &workspace.cwd;
        let in_repository = workspace.git && paths::is_within(cwd, PROJECT);
        let mut command = CommandLine::read_on(&workspace.args, release);
        let shell = Environment::read(&workspace.env, &Settings::default(), release);
        command.restriction = command.origin(flags::RESTRICTED).or_else(|| shell.turned_on(variables::RESTRICTED));

        // The shell says where the user's settings are. Their `env` may then move the user folder for all else.
        let settings_folder = user_folder(cwd, workspace.env.get(variables::CONFIG_DIR).map(String::as_str));
        let settings = Settings::read(workspace, &command, &settings_folder, in_repository);
        let environment = Environment::read(&workspace.env, &settings, release);
        let user_folder = user_folder(cwd, environment.get(variables::CONFIG_DIR).map(|(folder, _)| folder));
        let plugins_folder = match environment.get(variables::PLUGIN_CACHE_DIR) {
            Some((folder, _)) => paths::resolve(cwd, folder),
            None => paths::join(&user_folder, "plugins"),
        };

        let mut session = Self {
            platform: workspace.platform,
            cwd: cwd.clone(),
            farther_folders: farther_folders(workspace),
            terminal: workspace.interactive && !command.has(flags::PRINT),
            complete: workspace.complete,
            trusted: workspace.trusted,
            deny: deny_rules(&command, &settings, release),
            doubts: Vec::new(),
            plugins: Vec::new(),
            servers: Vec::new(),
            declared_servers: Vec::new(),
            servers_by_name: NameIndex::default(),
            tools: KnownTools::default(),
            release,
            release_choice,
            in_repository,
            user_folder,
            plugins_folder,
            command,
            settings,
            environment,
        };
        session.settings.start_faults.extend(start::forbidden_by_policy(workspace, &session));
        session.plugins = plugins::find(workspace, &session);
        session.servers = servers::connected(workspace, &session);
        session.declared_servers = servers::declared_by_plugins(&session);
        session.servers_by_name = servers::by_name(&session);
        session.tools = KnownTools::of(release, &session.servers);
        session.doubts = doubts::find(workspace, &session);
        session
    }

    pub(crate) fn start_faults(&self) -> impl Iterator<Item = &StartFault> {
        self.command.faults.iter().chain(&self.settings.start_faults)
    }

    /// The working folder and each folder above it, nearest first.
    pub(crate) fn working_folders(&self) -> impl Iterator<Item = &str> {
        paths::ancestors(&self.cwd).chain(self.farther_folders.iter().map(String::as_str))
    }

    /// The folders whose `.claude` belongs to the project, nearest first: up to the repository's root,
    /// or outside git up to the home folder.
    pub(crate) fn project_folders(&self) -> impl Iterator<Item = &str> {
        self.working_folders()
            .take_while(|folder| if self.in_repository { paths::is_within(folder, PROJECT) } else { *folder != HOME })
    }

    /// The folders of `--add-dir`, the last first.
    pub(crate) fn added_folders(&self) -> impl Iterator<Item = String> {
        self.command.values(flags::ADD_DIR).rev().map(|folder| paths::resolve(&self.cwd, &folder.text))
    }

    /// Whether the project is trusted, and `folder` lies outside it.
    pub(crate) fn trusts_less(&self, folder: &str) -> bool {
        let is_outside = paths::is_within(&self.cwd, PROJECT) && !paths::is_within(folder, PROJECT);
        self.trusted && is_outside && self.release.has(Behaviour::LessTrustedFolderYields)
    }

    /// The rule that denies the agent of exactly this name.
    pub(crate) fn denial_of(&self, agent: &str) -> Option<&Origin> {
        let denies = |rule: &Rule| rule.tool == AGENT && rule.specifier.as_deref() == Some(agent);
        self.deny.iter().find(|(rule, _)| denies(rule)).map(|(_, origin)| origin)
    }

    /// The rule that takes this whole tool out of the session.
    pub(crate) fn removal_of(&self, tool: &str) -> Option<&Origin> {
        self.deny.iter().find(|(rule, _)| rule.removes(tool)).map(|(_, origin)| origin)
    }

    /// The tools that the flags name. Some are there only when they are named.
    pub(crate) fn tools_asked_for(&self) -> impl Iterator<Item = &str> {
        let names = self.command.names(flags::TOOLS).chain(self.command.names(flags::ALLOWED_TOOLS));
        names.map(|(name, _)| rule::parts(name).0)
    }

    /// Whether the flags name Grep or Glob, which makes them tools like any other.
    pub(crate) fn asks_for_search(&self) -> bool {
        self.tools_asked_for().any(|name| SEARCH.contains(&name))
    }

    /// The name given to `--agent`, or else to the `agent` setting of a file or a plugin. An empty one is none.
    pub(crate) fn main_agent(&self) -> Option<Traced<&str>> {
        let by_flag = self.command.last(flags::AGENT);
        let by_setting = || self.settings.texts(keys::AGENT).next();
        let (name, origin) = by_flag.or_else(by_setting).or_else(|| self.main_agent_of_plugins())?;
        (!name.is_empty()).then(|| Traced::new(name, origin))
    }

    /// Of several plugins that set `agent`, the last counts.
    fn main_agent_of_plugins(&self) -> Option<(&str, Origin)> {
        let mut loaded = self.plugins.iter().rev().filter(|plugin| plugin.off.is_none());
        let (name, place) = loaded.find_map(|plugin| plugin.main_agent.as_ref())?;
        Some((name, Origin::Setting(keys::AGENT, place.clone())))
    }

    /// The fault if no agent answers to `--agent`. Claude Code starts when none answers to the setting.
    pub(crate) fn missing_main_agent(&self) -> Option<StartFault> {
        let name = self.command.values(flags::AGENT).next_back()?;
        if name.text.is_empty() || !self.complete {
            return None;
        }
        Some(StartFault::new(name.place(), StartProblem::NoMainAgent(&name.text)))
    }
}

fn farther_folders(workspace: &Workspace) -> Vec<String> {
    let levels = workspace.files_under(paths::ABOVE).filter_map(|file| file.relative.split_once('/'));
    let mut folders: Vec<String> = levels.map(|(level, _)| paths::join(paths::ABOVE, level)).collect();
    folders.dedup();
    folders
}

/// `~/.claude`, or the folder that `CLAUDE_CONFIG_DIR` names.
fn user_folder(cwd: &str, variable: Option<&str>) -> String {
    match variable {
        None | Some("") => paths::join(HOME, ".claude"),
        Some(folder) => paths::resolve(cwd, folder),
    }
}

fn deny_rules(command: &CommandLine, settings: &Settings, release: Release) -> Vec<(Rule, Origin)> {
    let managed_only = settings.turned_on_by_administrator(keys::MANAGED_RULES_ONLY).is_some();
    let mut rules = Vec::new();
    for list in settings.values(keys::DENY).filter(|list| !managed_only || list.file.layer == Layer::Managed) {
        for item in list.node.items() {
            rules.extend(item.as_str().map(|rule| (Rule::parse(rule, release), list.origin_of(item))));
        }
    }
    rules.extend(command.names(flags::DISALLOWED_TOOLS).map(|(rule, origin)| (Rule::parse(rule, release), origin)));
    rules
}
