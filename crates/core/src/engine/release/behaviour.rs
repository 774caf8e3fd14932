//! What Claude Code does in some releases and not in others, where a table cannot say it.

use super::{Release, Releases};

/// A way in which some releases behave, and others do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    // Reading a file
    /// A byte-order mark before the frontmatter is passed over. Before, such a file had no frontmatter.
    ReadsPastBom,
    /// The repair of invalid YAML has a second pass, for lines that end in CRLF.
    RepairsCrlf,
    /// The repair leaves a closed list or quoted text alone when white space or a comment follows it.
    RepairSkipsClosedValues,
    /// A line such as `: text`, which has no key, may follow a value in brackets. Before, that was invalid YAML.
    ReadsKeylessLineAfterBrackets,
    /// A file whose `name` holds a colon is skipped.
    RefusesColonInName,
    /// A file whose `name` is longer than 256 characters is skipped, and a plugin's falls back to its file name.
    LimitsNameLength,
    /// A file is skipped when its `hooks` is no map, or a guard is malformed or out of place. Before, only the hooks
    /// were lost.
    SkipsFileForLostGuard,
    /// A plugin's descriptions are escaped and cleaned, and its names may not hold `<`, `>` or invisible characters.
    EscapesPluginText,
    /// A bad value in `--agents` keeps Claude Code from starting. Before, it started without the flag's agents.
    BadAgentsFlagStopsStart,

    // Finding files
    /// An agent under `node_modules` is not read.
    IgnoresNodeModules,
    /// A plugin's agent under `node_modules` is not read. This began earlier than for other agents.
    IgnoresNodeModulesInPlugins,
    /// An agent from outside the trusted project gets only a name that nothing else has. Before, it counted as the
    /// project's.
    LessTrustedFolderYields,
    /// Such an agent never gets a built-in's name or `fork`. Before, it got those that the session did not use.
    ReservesBuiltInNames,
    /// `--plugin-dir` may name a folder that holds several plugins.
    PluginDirTakesFolderOfPlugins,
    /// `AGENTS.md` is read in a project without a `CLAUDE.md`.
    ReadsAgentsMd,
    /// A rule that denies Read keeps the project's instruction files out of every context.
    ReadDenialHidesInstructions,
    /// Punctuation after an `@path` import is no part of the path.
    ImportEndsBeforePunctuation,

    // The session
    /// `settings.local.json` is read from the repository's root too. Before, only from the working folder.
    ReadsLocalSettingsAtRoot,
    /// A terminal session starts in `auto` mode. Before, it started in `default`.
    TerminalStartsInAuto,
    /// A session under `-p` starts in `auto` mode too.
    PrintStartsInAuto,
    /// A terminal session allows forks and runs every subagent in the background, unless a variable says otherwise.
    TerminalIsInForkMode,
    /// A session under `-p` allows forks without `CLAUDE_CODE_FORK_SUBAGENT=1`.
    PrintAllowsForks,
    /// A session on a model that is not Claude's has the task list's tools.
    OtherModelsHaveTaskList,
    /// Under `-p`, the main conversation also has the task list's tools if the model from the settings, a variable or
    /// the default has them, although `--model` or its agent names another.
    PrintKeepsConfiguredModelsTaskList,
    /// A project's settings may start the session in `bypassPermissions`.
    ProjectMayChooseBypass,
    /// The session's alias that `availableModels` leaves out gets the newest listed model of its family. Before, the
    /// session took the default model.
    SessionAliasStepsDown,
    /// A built-in is not offered when the session has none of its tools.
    HidesBuiltInWithoutTools,
    /// A setting can fence reads or writes in to the working folders.
    HasFences,

    // A launch
    /// A call that does not choose runs in the background. Before, it ran in the foreground.
    BackgroundByDefault,
    /// Under `-p`, a subagent's own calls run in the foreground unless they ask otherwise.
    NestedCallWaits,
    /// They do so also when a variable turns forks off.
    NestedCallWaitsWithoutForks,
    /// A launch is refused when no entry of `tools` gives a tool. Before, it ran without any.
    RefusesWithoutTools,
    /// A subagent's alias that `availableModels` leaves out gets the newest listed model of its family, as the session's
    /// does. Before, the request was dropped.
    SubagentAliasStepsDown,
    /// `availableModels` also holds for an alias that means the caller's own model. Before, that passed as `inherit` does.
    ListHoldsForCallersAlias,
    /// `CLAUDE_CODE_SUBAGENT_MODEL` beats the call and the field, and holds for a fork. Later, it counts only when
    /// they name no model, and never for a fork.
    SubagentModelVariableComesFirst,
    /// The built-in Explore inherits a model of no known family. Before, it ran on Opus, as it does under a model
    /// above Opus.
    ExploreInheritsUnknownModels,
    /// A known model id is sent in lower case, however it is written.
    SendsKnownIdsInLowerCase,
    /// A server's name may hold `__`. Before, a tool's server was what stands up to the first `__`, so the tools of
    /// a server `a__b` counted as those of `a`.
    KnowsEachToolsServer,
    /// An id such as `claude-opus-4.6` is treated as `claude-opus-4-6` is. Before, it was taken for Opus 4.
    ReadsDotsInModelIds,
    /// A caller in plan mode overrides `permissionMode`, as one in `acceptEdits` does.
    PlanModeBindsSubagents,
    /// `--effort` reaches only the subagents that run on the session's model. Before, it reached them all.
    EffortFlagIsForSessionsModel,
    /// Only an agent's first 32 skills are preloaded.
    LimitsPreloadedSkills,
    /// A skill that is listed twice is preloaded once.
    PreloadsEachSkillOnce,
    /// Under a session on `haiku` or `opusplan`, every subagent in plan mode runs on the model that the session has
    /// in that mode, whatever it asks for.
    PlanModeChangesSubagentsModel,
    /// A call has an `effort` parameter. Before, one that was given was ignored.
    CallTakesEffort,
    /// `permissionMode: bypassPermissions` takes effect. Later, only the session can turn that mode on.
    FieldGrantsBypass,

    // A teammate
    /// It loses the tools that its definition's `disallowedTools` names.
    TeammateTakesDisallowedTools,
    /// It runs at its definition's `effort`.
    TeammateTakesEffort,
    /// A plugin's definition applies to it. Before, only its model did.
    TeammateMayBePluginsAgent,
}

impl Behaviour {
    pub(crate) const fn releases(self) -> Releases {
        match self {
            Self::ReadsPastBom => const { Releases::since("2.1.239") },
            Self::RepairsCrlf => const { Releases::since("2.1.333") },
            Self::RepairSkipsClosedValues => const { Releases::since("2.1.339") },
            Self::ReadsKeylessLineAfterBrackets => const { Releases::since("2.1.302") },
            Self::RefusesColonInName => const { Releases::since("2.1.218") },
            Self::LimitsNameLength => const { Releases::since("2.1.292") },
            Self::SkipsFileForLostGuard => const { Releases::since("2.1.257") },
            Self::EscapesPluginText => const { Releases::since("2.1.339") },
            Self::BadAgentsFlagStopsStart => const { Releases::since("2.1.242") },
            Self::IgnoresNodeModules => const { Releases::since("2.1.353") },
            Self::IgnoresNodeModulesInPlugins => const { Releases::since("2.1.337") },
            Self::LessTrustedFolderYields => const { Releases::since("2.1.337") },
            Self::ReservesBuiltInNames => const { Releases::since("2.1.347") },
            Self::PluginDirTakesFolderOfPlugins => const { Releases::since("2.1.265") },
            Self::ReadsAgentsMd => const { Releases::since("2.1.281") },
            Self::ReadDenialHidesInstructions => const { Releases::since("2.1.290") },
            Self::ImportEndsBeforePunctuation => const { Releases::since("2.1.339") },
            Self::ReadsLocalSettingsAtRoot => const { Releases::since("2.1.211") },
            Self::TerminalStartsInAuto => const { Releases::since("2.1.283") },
            Self::PrintStartsInAuto => const { Releases::between("2.1.285", "2.1.301") },
            Self::TerminalIsInForkMode => const { Releases::since("2.1.232") },
            Self::PrintAllowsForks => const { Releases::since("2.1.302") },
            Self::OtherModelsHaveTaskList => const { Releases::until("2.1.267") },
            Self::PrintKeepsConfiguredModelsTaskList => const { Releases::until("2.1.270") },
            Self::ProjectMayChooseBypass => const { Releases::until("2.1.252") },
            Self::SessionAliasStepsDown => const { Releases::since("2.1.205") },
            Self::HidesBuiltInWithoutTools => const { Releases::since("2.1.232") },
            Self::TeammateTakesDisallowedTools => const { Releases::since("2.1.288") },
            Self::TeammateTakesEffort => const { Releases::since("2.1.288") },
            Self::TeammateMayBePluginsAgent => const { Releases::since("2.1.288") },
            Self::HasFences => const { Releases::since("2.1.314") },
            Self::BackgroundByDefault => const { Releases::since("2.1.198") },
            Self::NestedCallWaits => const { Releases::since("2.1.285") },
            Self::NestedCallWaitsWithoutForks => const { Releases::since("2.1.328") },
            Self::RefusesWithoutTools => const { Releases::since("2.1.208") },
            Self::SubagentAliasStepsDown => const { Releases::since("2.1.222") },
            Self::ListHoldsForCallersAlias => const { Releases::since("2.1.332") },
            Self::SubagentModelVariableComesFirst => const { Releases::until("2.1.250") },
            Self::ExploreInheritsUnknownModels => const { Releases::since("2.1.284") },
            Self::SendsKnownIdsInLowerCase => const { Releases::since("2.1.200") },
            Self::KnowsEachToolsServer => const { Releases::since("2.1.299") },
            Self::ReadsDotsInModelIds => const { Releases::since("2.1.315") },
            Self::PlanModeBindsSubagents => const { Releases::since("2.1.304") },
            Self::EffortFlagIsForSessionsModel => const { Releases::since("2.1.317") },
            Self::LimitsPreloadedSkills => const { Releases::since("2.1.295") },
            Self::PreloadsEachSkillOnce => const { Releases::since("2.1.295") },
            Self::PlanModeChangesSubagentsModel => const { Releases::until("2.1.323") },
            Self::CallTakesEffort => const { Releases::since("2.1.292") },
            Self::FieldGrantsBypass => const { Releases::until("2.1.266") },
        }
    }
}

/// How many levels of subagents there may be, unless a variable says otherwise.
const DEPTH_LIMITS: [(Releases, usize); 2] =
    [(Releases::until("2.1.216"), 5), (Releases::between("2.1.217", "2.1.218"), 1)];
const DEPTH_LIMIT: usize = 3;

impl Release {
    pub(crate) fn has(self, behaviour: Behaviour) -> bool {
        behaviour.releases().contains(self)
    }

    /// How many levels of subagents there may be, unless a variable says otherwise.
    pub(crate) fn depth_limit(self) -> usize {
        let earlier = DEPTH_LIMITS.iter().find(|(releases, _)| releases.contains(self));
        earlier.map_or(DEPTH_LIMIT, |(_, limit)| *limit)
    }
}
