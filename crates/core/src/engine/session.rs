//! What surrounds the agents: the command line, settings, variables, plugins and MCP servers.

pub(crate) mod command_line;
pub(crate) mod environment;
pub(crate) mod plugins;
pub(crate) mod rule;
pub(crate) mod settings;

use command_line::CommandLine;
use environment::Environment;
use plugins::Plugin;
use rule::Rule;
use settings::{Layer, Settings};

use crate::engine::catalogue::tools::{AGENT, MCP_PREFIX, SEARCH};
use crate::engine::catalogue::{self, flags, settings as keys, variables};
use crate::engine::paths::{self, HOME, PROJECT};
use crate::engine::text::{Place, sanitized, trim};
use crate::engine::trace::{Origin, Traced};
use crate::engine::workspace::Workspace;

#[derive(Debug)]
pub(crate) struct Session {
    pub(crate) cwd: String,
    /// Not `-p`.
    pub(crate) terminal: bool,
    pub(crate) complete: bool,
    pub(crate) trusted: bool,
    /// Whether `cwd` is in a git repository.
    pub(crate) in_repository: bool,
    /// `~/.claude`, unless a variable moves it.
    pub(crate) user_folder: String,
    pub(crate) command: CommandLine,
    pub(crate) settings: Settings,
    pub(crate) environment: Environment,
    /// Every plugin in the workspace, also those that do not load.
    pub(crate) plugins: Vec<Plugin>,
    pub(crate) servers: Vec<Server>,
    /// From every settings file and the command line.
    pub(crate) deny: Vec<(Rule, Origin)>,
}

/// A connected MCP server.
#[derive(Debug)]
pub(crate) struct Server {
    pub(crate) name: String,
    /// `mcp__name`.
    pub(crate) prefix: String,
    /// Its tools' full names. If they are unknown, `mcp__name__*` stands for them.
    pub(crate) tools: Vec<String>,
}

/// Something that makes Claude Code exit at once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StartFault {
    pub(crate) place: Place,
    /// Completes "Claude Code would not start, because …".
    pub(crate) reason: String,
}

impl Session {
    pub(crate) fn of(workspace: &Workspace) -> Self {
        let command = CommandLine::read(&workspace.args);
        let cwd = workspace.cwd.clone();
        let in_repository = workspace.git && paths::is_within(&cwd, PROJECT);
        let user_folder = |moved: Option<&str>| match moved.filter(|folder| !folder.is_empty()) {
            Some(folder) => paths::resolve(&cwd, folder),
            None => paths::join(HOME, ".claude"),
        };
        let by_shell = user_folder(workspace.env.get(variables::CONFIG_DIR).map(String::as_str));
        let settings = Settings::read(workspace, &command, &by_shell, in_repository);
        let environment = Environment::read(&workspace.env, &settings);
        let user_folder = user_folder(environment.get(variables::CONFIG_DIR).map(|(folder, _)| folder));
        let mut session = Self {
            terminal: workspace.interactive && !command.has(flags::PRINT),
            complete: workspace.complete,
            trusted: workspace.trusted,
            plugins: plugins::find(workspace, &command, &settings, &user_folder),
            servers: workspace.mcp.iter().map(|(name, tools)| Server::new(name, tools.as_deref())).collect(),
            deny: deny_rules(&command, &settings),
            cwd,
            in_repository,
            user_folder,
            command,
            settings,
            environment,
        };
        if session.drops_servers(workspace) {
            session.servers.clear();
        }
        session
    }

    /// In a whole set-up that configures no server elsewhere, the servers are the user's own.
    fn drops_servers(&self, workspace: &Workspace) -> bool {
        let has_config = || workspace.files.keys().any(|path| paths::file_name(path) == ".mcp.json");
        let drops_users = self.command.excludes("user").or_else(|| self.plugins_only_for("mcp")).is_some();
        let drops_saved = self.command.has(flags::STRICT_MCP) || (drops_users && self.complete && !has_config());
        self.safe_mode().or_else(|| self.bare()).is_some() || (drops_saved && !self.command.has(flags::MCP_CONFIG))
    }

    pub(crate) fn safe_mode(&self) -> Option<Origin> {
        self.command.origin(flags::SAFE_MODE).or_else(|| self.environment.turned_on(variables::SAFE_MODE))
    }

    pub(crate) fn bare(&self) -> Option<Origin> {
        self.command.origin(flags::BARE).or_else(|| self.environment.turned_on(variables::BARE))
    }

    pub(crate) fn start_faults(&self) -> impl Iterator<Item = &StartFault> {
        self.command.faults.iter().chain(&self.settings.start_fault)
    }

    /// The folders whose `.claude` belongs to the project, nearest first.
    pub(crate) fn project_folders(&self) -> impl Iterator<Item = &str> {
        let within =
            |folder: &&str| if self.in_repository { paths::is_within(folder, PROJECT) } else { *folder != HOME };
        paths::ancestors(&self.cwd).take_while(within)
    }

    /// The folders of `--add-dir`, the last first.
    pub(crate) fn added_folders(&self) -> impl Iterator<Item = String> {
        self.command.values(flags::ADD_DIR).rev().map(|folder| paths::resolve(&self.cwd, &folder.text))
    }

    /// Whether the project is trusted, and `folder` lies outside it.
    pub(crate) fn trusts_less(&self, folder: &str) -> bool {
        self.trusted && paths::is_within(&self.cwd, PROJECT) && !paths::is_within(folder, PROJECT)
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
        let names = [flags::TOOLS, flags::ALLOWED_TOOLS].into_iter().flat_map(|flag| self.command.names(flag));
        names.map(|(name, _)| rule::parts(name).0)
    }

    /// Whether the flags name Grep or Glob, which makes them tools like any other.
    pub(crate) fn asks_for_search(&self) -> bool {
        self.tools_asked_for().any(|name| SEARCH.contains(&name))
    }

    /// The name given to `--agent`, or to the `agent` setting of a file or a plugin.
    pub(crate) fn main_agent(&self) -> Option<Traced<&str>> {
        let loaded = self.plugins.iter().rev().filter(|plugin| plugin.off.is_none());
        let of_plugins = loaded.filter_map(|plugin| plugin.main_agent.as_ref());
        let of_plugins = of_plugins.map(|(name, place)| (name.as_str(), Origin::Setting(keys::AGENT, place.clone())));
        let named =
            self.command.last(flags::AGENT).or_else(|| self.settings.texts(keys::AGENT).chain(of_plugins).next());
        named.filter(|(name, _)| !name.is_empty()).map(|(name, origin)| Traced::new(name, origin))
    }

    /// The fault if no agent answers to `--agent`. The setting of that name is let off.
    pub(crate) fn missing_main_agent(&self) -> Option<StartFault> {
        let name = self.command.values(flags::AGENT).next_back().filter(|name| !name.text.is_empty())?;
        let reason = format!("`--agent` names `{}`, and no agent of that name loads", name.text);
        self.complete.then(|| StartFault { place: name.place(), reason })
    }

    /// The managed setting that leaves only plugins' agents to users and projects.
    pub(crate) fn plugins_only(&self) -> Option<Origin> {
        self.plugins_only_for("agents")
    }

    /// The same for `agents`, `skills` or `mcp`.
    pub(crate) fn plugins_only_for(&self, part: &str) -> Option<Origin> {
        let found = self.settings.managed(keys::PLUGINS_ONLY)?;
        let is_listed = found.node.items().iter().any(|item| item.as_str() == Some(part));
        (found.node.as_bool() == Some(true) || is_listed).then(|| found.origin())
    }

    /// What turned auto memory off, and the `memory` field with it.
    pub(crate) fn memory_off(&self) -> Option<Origin> {
        match self.environment.switch(variables::DISABLE_AUTO_MEMORY) {
            Some((disabled, origin)) => disabled.then_some(origin),
            None => self.settings.turned_off(keys::AUTO_MEMORY),
        }
    }

    /// How many levels of subagents there may be.
    pub(crate) fn depth_limit(&self) -> Traced<usize> {
        self.limit(variables::MAX_DEPTH, catalogue::SPAWN_DEPTH)
    }

    pub(crate) fn concurrency_limit(&self) -> Traced<usize> {
        self.limit(variables::MAX_CONCURRENT, catalogue::CONCURRENT_SUBAGENTS)
    }

    fn limit(&self, variable: &'static str, default: usize) -> Traced<usize> {
        let set = self.environment.get(variable).and_then(|(value, origin)| {
            let limit = trim(value).parse().ok().filter(|limit| *limit > 0)?;
            Some(Traced::new(limit, origin))
        });
        set.unwrap_or(Traced::new(default, Origin::DEFAULT))
    }

    pub(crate) fn forks_allowed(&self) -> bool {
        !matches!(self.environment.switch(variables::FORK), Some((false, _)))
    }
}

impl Server {
    fn new(name: &str, tools: Option<&[String]>) -> Self {
        let prefix = format!("{MCP_PREFIX}{}", sanitized(name, '_'));
        let tools = match tools {
            Some(tools) => tools.iter().map(|tool| format!("{prefix}__{}", sanitized(tool, '_'))).collect(),
            None => vec![format!("{prefix}__*")],
        };
        Self { name: name.into(), prefix, tools }
    }
}

fn deny_rules(command: &CommandLine, settings: &Settings) -> Vec<(Rule, Origin)> {
    let managed_only = settings.managed(keys::MANAGED_RULES_ONLY).is_some_and(|only| only.node.as_bool() == Some(true));
    let lists = settings.values(keys::DENY).filter(|found| !managed_only || found.file.layer == Layer::Managed);
    let in_settings = lists.flat_map(|found| {
        let rules = found.node.items().iter();
        rules.filter_map(move |item| Some((Rule::parse(item.as_str()?), found.origin_of(item))))
    });
    let in_flags = command.names(flags::DISALLOWED_TOOLS).map(|(rule, origin)| (Rule::parse(rule), origin));
    in_settings.chain(in_flags).collect()
}
