//! The keys of a settings file: those that change what an agent gets, and the type of every other.

use super::fields::PERMISSION_MODES;
use super::{Term, documented, recorded};

/// What a key must hold. Anything else makes Claude Code ignore the whole file, unless it is a managed one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// A bad value is dropped, and the rest of the file counts.
    Any,
    Text,
    /// A text that is not empty.
    Name,
    Choice(&'static [Term]),
    /// One of these strings.
    OneOf(&'static [&'static str]),
    Switch,
    Number,
    /// A whole number of at least 1.
    Count,
    /// A number from 0 to 1.
    Probability,
    /// A number above 0, and at most 1.
    Fraction,
    List,
    /// A list of texts.
    Texts,
    /// A list of objects that are not empty.
    Objects,
    Map,
    /// An object in which every value is of this kind.
    MapOf(&'static Kind),
    /// An object that has all of these keys.
    MapWith(&'static [&'static str]),
    Either(&'static Kind, &'static Kind),
    /// This kind, or `null`.
    Nullable(&'static Kind),
}

const NULLABLE_SWITCH: Kind = Kind::Nullable(&Kind::Switch);
const ONLY_DISABLE: Kind = Kind::OneOf(&[DISABLE]);

pub(crate) struct Setting {
    /// Its name has a dot between nested keys.
    pub(crate) term: Term,
    pub(crate) kind: Kind,
}

/// The value that turns a mode off.
pub(crate) const DISABLE: &str = "disable";

pub(crate) const ADDED_FOLDERS: &str = "permissions.additionalDirectories";
pub(crate) const AGENT: &str = "agent";
pub(crate) const AGENT_VIEW_OFF: &str = "disableAgentView";
pub(crate) const ALLOW: &str = "permissions.allow";
pub(crate) const ALLOWED_SERVERS: &str = "allowedMcpServers";
pub(crate) const ASK: &str = "permissions.ask";
pub(crate) const AUTO_DURING_PLAN: &str = "useAutoModeDuringPlan";
pub(crate) const AUTO_MEMORY: &str = "autoMemoryEnabled";
pub(crate) const AVAILABLE_MODELS: &str = "availableModels";
pub(crate) const BUNDLED_SKILLS_OFF: &str = "disableBundledSkills";
pub(crate) const CACHE_TTL: &str = "subagentPromptCacheTtl";
pub(crate) const CLASSIFY_ALL_SHELL: &str = "autoMode.classifyAllShell";
pub(crate) const CLAUDE_MD_EXCLUDES: &str = "claudeMdExcludes";
pub(crate) const DEFAULT_MODE: &str = "permissions.defaultMode";
pub(crate) const DENIED_MODELS: &str = "deniedModels";
pub(crate) const DENIED_SERVERS: &str = "deniedMcpServers";
pub(crate) const DENY: &str = "permissions.deny";
pub(crate) const DISABLE_AUTO: &str = "permissions.disableAutoMode";
pub(crate) const DISABLE_AUTO_AT_TOP: &str = "disableAutoMode";
pub(crate) const DISABLE_BYPASS: &str = "permissions.disableBypassPermissionsMode";
pub(crate) const DISABLE_HOOKS: &str = "disableAllHooks";
pub(crate) const DISABLE_SKILL_COMMANDS: &str = "disableSkillShellExecution";
pub(crate) const DISABLE_WORKFLOWS: &str = "disableWorkflows";
pub(crate) const EFFORT: &str = "effortLevel";
pub(crate) const ENABLED_PLUGINS: &str = "enabledPlugins";
pub(crate) const ENABLE_WORKFLOWS: &str = "enableWorkflows";
pub(crate) const ENFORCE_MODELS: &str = "enforceAvailableModels";
pub(crate) const ENV: &str = "env";
pub(crate) const GIT_INSTRUCTIONS: &str = "includeGitInstructions";
pub(crate) const HOOKS: &str = "hooks";
pub(crate) const MANAGED_HOOKS_ONLY: &str = "allowManagedHooksOnly";
pub(crate) const MANAGED_RULES_ONLY: &str = "allowManagedPermissionRulesOnly";
pub(crate) const MANAGED_SERVERS_ONLY: &str = "allowManagedMcpServersOnly";
pub(crate) const MAX_EFFORT: &str = "maxEffortLevel";
pub(crate) const MODEL: &str = "model";
pub(crate) const MODELS_MATCH: &str = "availableModelsMatch";
pub(crate) const MODEL_OVERRIDES: &str = "modelOverrides";
pub(crate) const MODEL_SETTINGS: &str = "modelSettings";
pub(crate) const NEWEST_RELEASE: &str = "requiredMaximumVersion";
pub(crate) const OLDEST_RELEASE: &str = "requiredMinimumVersion";
pub(crate) const PLUGINS_ONLY: &str = "strictPluginOnlyCustomization";
pub(crate) const READ_FENCE: &str = "permissions.blockReadsOutsideWorkingDirectories";
pub(crate) const SANDBOX: &str = "sandbox.enabled";
pub(crate) const SANDBOX_ALLOWS: &str = "sandbox.autoAllowBashIfSandboxed";
pub(crate) const SIDELOADING_OFF: &str = "disableSideloadFlags";
pub(crate) const SKILL_OVERRIDES: &str = "skillOverrides";
pub(crate) const THINKING: &str = "alwaysThinkingEnabled";
pub(crate) const WORKTREE_BASE: &str = "worktree.baseRef";
pub(crate) const WRITE_FENCE: &str = "permissions.blockWritesOutsideWorkingDirectories";

const fn setting(term: Term, kind: Kind) -> Setting {
    Setting { term, kind }
}

#[rustfmt::skip]
pub(crate) const SETTINGS: &[Setting] = &[
    setting(recorded(MODEL, phrase!(settings_about_model)), Kind::Text),
    setting(recorded(AVAILABLE_MODELS, phrase!(settings_about_available_models)), Kind::Texts),
    setting(recorded(EFFORT, phrase!(settings_about_effort_level)), Kind::Any),
    setting(recorded(AGENT, phrase!(settings_about_agent)), Kind::Text),
    setting(recorded(ENV, phrase!(settings_about_env)), Kind::Map),
    setting(recorded("permissions", phrase!(settings_about_permissions)), Kind::Map),
    setting(recorded(DENY, phrase!(settings_about_permissions_deny)), Kind::List),
    setting(recorded(ASK, phrase!(settings_about_permissions_ask)), Kind::List),
    setting(recorded(ALLOW, phrase!(settings_about_permissions_allow)), Kind::List),
    setting(recorded(ADDED_FOLDERS, phrase!(settings_about_permissions_additional_directories)), Kind::Texts),
    setting(recorded(DEFAULT_MODE, phrase!(settings_about_permissions_default_mode)), Kind::Choice(PERMISSION_MODES)),
    setting(recorded(DISABLE_AUTO, phrase!(settings_about_permissions_disable_auto_mode)), ONLY_DISABLE),
    setting(recorded(DISABLE_AUTO_AT_TOP, phrase!(settings_about_disable_auto_mode)), Kind::Nullable(&ONLY_DISABLE)),
    setting(recorded(AUTO_DURING_PLAN, phrase!(settings_about_use_auto_mode_during_plan)), NULLABLE_SWITCH),
    setting(documented(CLASSIFY_ALL_SHELL, phrase!(settings_about_auto_mode_classify_all_shell)), Kind::Switch),
    setting(recorded(DISABLE_BYPASS, phrase!(settings_about_permissions_disable_bypass_permissions_mode)), ONLY_DISABLE),
    setting(recorded(MANAGED_RULES_ONLY, phrase!(settings_about_allow_managed_permission_rules_only)), NULLABLE_SWITCH),
    setting(recorded(DISABLE_HOOKS, phrase!(settings_about_disable_all_hooks)), Kind::Switch),
    setting(recorded(MANAGED_HOOKS_ONLY, phrase!(settings_about_allow_managed_hooks_only)), NULLABLE_SWITCH),
    setting(recorded(READ_FENCE, phrase!(settings_about_read_fence)), Kind::Any),
    setting(recorded(WRITE_FENCE, phrase!(settings_about_write_fence)), Kind::Any),
    setting(recorded(DISABLE_SKILL_COMMANDS, phrase!(settings_about_disable_skill_commands)), NULLABLE_SWITCH),
    setting(recorded(SANDBOX, phrase!(settings_about_sandbox_enabled)), Kind::Switch),
    setting(recorded(SANDBOX_ALLOWS, phrase!(settings_about_sandbox_auto_allow_bash_if_sandboxed)), Kind::Switch),
    setting(recorded(CLAUDE_MD_EXCLUDES, phrase!(settings_about_claude_md_excludes)), Kind::Texts),
    setting(recorded(DISABLE_WORKFLOWS, phrase!(settings_about_disable_workflows)), NULLABLE_SWITCH),
    setting(recorded(ENABLED_PLUGINS, phrase!(settings_about_enabled_plugins)), Kind::MapOf(&Kind::Either(&Kind::Switch, &Kind::Texts))),
    setting(recorded(AUTO_MEMORY, phrase!(settings_about_auto_memory_enabled)), Kind::Switch),
    setting(recorded(WORKTREE_BASE, phrase!(settings_about_worktree_base)), Kind::OneOf(&["fresh", "head"])),
    setting(recorded(GIT_INSTRUCTIONS, phrase!(settings_about_include_git_instructions)), Kind::Switch),
    setting(recorded(PLUGINS_ONLY, phrase!(settings_about_strict_plugin_only_customization)), Kind::Any),
    setting(recorded(AGENT_VIEW_OFF, phrase!(settings_about_agent_view_off)), NULLABLE_SWITCH),
    setting(recorded(ALLOWED_SERVERS, phrase!(settings_about_allowed_servers)), Kind::Any),
    setting(recorded(BUNDLED_SKILLS_OFF, phrase!(settings_about_bundled_skills_off)), NULLABLE_SWITCH),
    setting(recorded(CACHE_TTL, phrase!(settings_about_cache_ttl)).since("2.1.242"), Kind::Any),
    setting(recorded(DENIED_MODELS, phrase!(settings_about_denied_models)).since("2.1.283"), Kind::Any),
    setting(recorded(DENIED_SERVERS, phrase!(settings_about_denied_servers)), Kind::Any),
    setting(recorded(ENABLE_WORKFLOWS, phrase!(settings_about_enable_workflows)), NULLABLE_SWITCH),
    setting(recorded(ENFORCE_MODELS, phrase!(settings_about_enforce_models)), NULLABLE_SWITCH),
    setting(recorded(MANAGED_SERVERS_ONLY, phrase!(settings_about_managed_servers_only)), NULLABLE_SWITCH),
    setting(recorded(MAX_EFFORT, phrase!(settings_about_max_effort)).since("2.1.267"), Kind::Any),
    setting(recorded(MODELS_MATCH, phrase!(settings_about_models_match)).since("2.1.283"), Kind::Any),
    setting(recorded(MODEL_OVERRIDES, phrase!(settings_about_model_overrides)), Kind::MapOf(&Kind::Text)),
    setting(recorded(MODEL_SETTINGS, phrase!(settings_about_model_settings)).since("2.1.251"), Kind::Any),
    setting(recorded(NEWEST_RELEASE, phrase!(settings_about_newest_release)), Kind::Text),
    setting(recorded(OLDEST_RELEASE, phrase!(settings_about_oldest_release)), Kind::Text),
    setting(recorded(SIDELOADING_OFF, phrase!(settings_about_sideloading_off)), NULLABLE_SWITCH),
    setting(recorded(SKILL_OVERRIDES, phrase!(settings_about_skill_overrides)), Kind::MapOf(&Kind::OneOf(&["on", "name-only", "user-invocable-only", "off"]))),
    setting(recorded(THINKING, phrase!(settings_about_thinking)), Kind::Switch),
];

/// The keys that count in managed settings only.
#[rustfmt::skip]
pub(crate) const MANAGED_ONLY: [&str; 9] = [
    DENIED_MODELS, MANAGED_HOOKS_ONLY, MANAGED_RULES_ONLY, MANAGED_SERVERS_ONLY, MODELS_MATCH, NEWEST_RELEASE,
    OLDEST_RELEASE, PLUGINS_ONLY, SIDELOADING_OFF,
];

/// The other keys of the manual, by what they must hold. Each was recorded with values of every type.
#[rustfmt::skip]
const OTHER_KEYS: &[(Kind, &[&str])] = &[
    (Kind::Switch, &[
        "agentPushNotifEnabled", "allowAllClaudeAiMcps", "attribution.sessionUrl",
        "autoCompactEnabled", "autoScrollEnabled", "awaySummaryEnabled", "axScreenReader", "emojiCompletionEnabled",
        "fastMode", "forceRemoteSettingsRefresh", "includeCoAuthoredBy", "inputNeededNotifEnabled",
        "prefersReducedMotion", "promptSuggestionEnabled", "respectGitignore", "respondToBashCommands",
        "sandbox.allowAppleEvents", "sandbox.allowUnsandboxedCommands", "sandbox.credentials.allowPlaintextInject",
        "sandbox.enableWeakerNestedSandbox", "sandbox.enableWeakerNetworkIsolation", "sandbox.failIfUnavailable",
        "sandbox.filesystem.allowManagedReadPathsOnly", "sandbox.filesystem.disabled",
        "sandbox.network.allowAllUnixSockets", "sandbox.network.allowLocalBinding",
        "sandbox.network.allowManagedDomainsOnly", "sandbox.network.strictAllowlist", "showClearContextOnPlanAccept",
        "showThinkingSummaries", "showTurnDuration", "spinnerTipsEnabled", "switchModelsOnFlag",
        "syntaxHighlightingDisabled", "terminalProgressBarEnabled", "terminalTitleFromRename", "verbose",
        "voice.autoSubmit", "voice.enabled", "voiceEnabled", "wheelScrollAccelerationEnabled",
        "workflowKeywordTriggerEnabled", "wslInheritsWindowsSettings",
    ]),
    (Kind::Any, &[
        "askUserQuestionTimeout", "autoCompactWindow", "browserExternalPageTools",
        "crossSessionInbound", "dialogExpiry", "disableBrowserExternalNavigation",
        "disableMobileSimulatorTools", "editorMode", "extraKnownMarketplaces", "footerLinksRegexes",
        "forceLoginGatewayUrl", "forceLoginMethod", "hooks", "keybindingFlavor", "policyHelper",
        "preferredNotifChannel", "spellcheck", "spinnerTipsOverride", "sshHostAllowlist", "subagentStatusLine",
        "teammateMode", "theme", "ultracode", "viewMode", "vimInsertModeRemaps",
    ]),
    (Kind::Text, &[
        "$schema", "advisorModel", "apiKeyHelper", "attribution.commit", "attribution.pr", "autoMemoryDirectory",
        "awsAuthRefresh", "awsCredentialExport", "claudeMd", "fileSuggestion.command", "gcpAuthRefresh", "language",
        "minimumVersion", "otelHeadersHelper", "outputStyle", "plansDirectory", "pluginTrustMessage", "prUrlTemplate",
        "processWrapper", "remote.defaultEnvironmentId",
        "sandbox.ripgrep.command", "statusLine.command",
    ]),
    (NULLABLE_SWITCH, &[
        "channelsEnabled", "disableArtifact",
        "disableClaudeAiConnectors", "disableCommandPluginSources", "disableRemoteControl",
        "enableAllProjectMcpServers", "enableArtifact",
        "fastModePerSessionOptIn", "fileCheckpointingEnabled",
        "isolatePeerMachines", "remoteControlAtStartup", "skipAutoPermissionPrompt",
        "skipDangerousModePermissionPrompt", "skipWebFetchPreflight", "syncClaudeAiSkills",
    ]),
    (Kind::Texts, &[
        "allowedHttpHookUrls", "autoMode.allow", "autoMode.environment", "autoMode.hard_deny", "autoMode.soft_deny",
        "companyAnnouncements", "fallbackModel", "httpHookAllowedEnvVars", "pluginSuggestionMarketplaces",
        "sandbox.excludedCommands", "sandbox.filesystem.allowRead", "sandbox.filesystem.allowWrite",
        "sandbox.filesystem.denyRead", "sandbox.filesystem.denyWrite", "sandbox.network.allowMachLookup",
        "sandbox.network.allowUnixSockets", "sandbox.network.allowedDomains", "sandbox.network.deniedDomains",
        "spinnerVerbs.verbs", "worktree.sparsePaths", "worktree.symlinkDirectories",
    ]),
    (Kind::Map, &[
        "autoMode", "remote", "sandbox", "sandbox.credentials", "sandbox.credentials.sigv4", "sandbox.filesystem",
        "sandbox.network", "sandbox.network.tlsTerminate", "voice", "worktree",
    ]),
    (Kind::Objects, &[
        "allowedChannelPlugins", "sandbox.credentials.awsPairs", "sandbox.credentials.envVars",
        "sandbox.credentials.files", "sshConfigs",
    ]),
    (Kind::Number, &["sandbox.network.httpProxyPort", "sandbox.network.socksProxyPort", "statusLine.padding"]),
    (Kind::Either(&Kind::Name, &Kind::Texts), &["disabledMcpjsonServers", "enabledMcpjsonServers"]),
    (Kind::Either(&Kind::Text, &Kind::Texts), &["forceLoginOrgUUID"]),
    (Kind::MapWith(&["type", "command"]), &["fileSuggestion", "statusLine"]),
    (Kind::OneOf(&["command"]), &["fileSuggestion.type", "statusLine.type"]),
    (Kind::Count, &["cleanupPeriodDays", "skillListingMaxDescChars"]),
    (Kind::Nullable(&Kind::Objects), &["blockedMarketplaces", "strictKnownMarketplaces"]),
    (Kind::MapOf(&Kind::Texts), &["sandbox.ignoreViolations"]),
    (Kind::MapOf(&Kind::Map), &["pluginConfigs"]),
    (Kind::MapWith(&["command"]), &["sandbox.ripgrep"]),
    (Kind::MapWith(&["mode", "verbs"]), &["spinnerVerbs"]),
    (Kind::OneOf(&["append", "replace"]), &["spinnerVerbs.mode"]),
    (Kind::OneOf(&["deny", "passthrough"]), &[
        "sandbox.credentials.sigv4.presigned", "sandbox.credentials.sigv4.sigv4a", "sandbox.credentials.sigv4.streaming",
    ]),
    (Kind::Fraction, &["skillListingBudgetFraction"]),
    (Kind::OneOf(&["bash", "powershell"]), &["defaultShell"]),
    (Kind::OneOf(&["default", "fullscreen"]), &["tui"]),
    (Kind::Either(&Kind::Map, &Kind::Switch), &["attribution"]),
    (Kind::OneOf(&["unrestricted", "small", "medium", "large"]), &["workflowSizeGuideline"]),
    (Kind::Nullable(&Kind::Either(&ONLY_DISABLE, &Kind::Switch)), &["disableDeepLinkRegistration"]),
    (Kind::OneOf(&["latest", "stable"]), &["autoUpdatesChannel"]),
    (Kind::Probability, &["feedbackSurveyRate"]),
    (Kind::OneOf(&["first-wins", "merge"]), &["parentSettingsBehavior"]),
    (Kind::OneOf(&["hold", "tap"]), &["voice.mode"]),
];

/// Every key that the manual lists, with what it must hold.
pub(crate) fn every_key() -> impl Iterator<Item = (&'static str, Kind)> {
    let others = OTHER_KEYS.iter().flat_map(|(kind, keys)| keys.iter().map(|key| (*key, *kind)));
    SETTINGS.iter().map(|setting| (setting.term.name, setting.kind)).chain(others)
}

/// Whether a prediction depends on the value of this key, and not only on its type.
pub(crate) fn is_modelled(key: &str) -> bool {
    SETTINGS.iter().any(|setting| setting.term.name == key)
}
