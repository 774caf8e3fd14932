//! How each setting, variable and flag bears on what agents may do. A name that is not here is unknown: it shows
//! beside the answers that it could change, and a gate objects to any change of it.

mod variables;

use variables::VARIABLES;

use crate::engine::text::matches_glob;

/// How a setting, a variable or a flag bears on access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bearing {
    /// It changes nothing of what may be done.
    None,
    /// It holds other settings, each with a bearing of its own.
    Group,
    /// The permissions stage reads it, and so tells whether a change of it widens.
    Modelled,
    /// More may be done when it is on, or has more entries.
    Opens,
    /// Less may be done when it is on, or has more entries.
    Closes,
    /// It is on by default, and less may be done when it is off.
    ClosesWhenOff,
    /// It lists all that is allowed. Without it, everything is.
    Confines,
    /// It names code that Claude Code runs.
    RunsCode,
    /// It says where requests, credentials or data go.
    Redirects,
    /// It can change what becomes of a use, in a way that is not modelled.
    Unsettled,
}

/// Names with spaces between them. A `*` stands for any text, and an exact name beats such a pattern.
type Table = &'static [(Bearing, &'static str)];

impl Bearing {
    /// `key` has a dot between nested keys.
    pub(crate) fn of_setting(key: &str) -> Option<Self> {
        // JSON has no comments, so people write keys such as `//` or `_note`.
        let is_comment = !key.rsplit('.').next().is_some_and(|name| name.starts_with(char::is_alphabetic));
        look_up(SETTINGS, key).or(is_comment.then_some(Self::None))
    }

    pub(crate) fn of_variable(name: &str) -> Option<Self> {
        look_up(VARIABLES, name)
    }

    /// For a key of a plugin's manifest, or of its entry in a marketplace.
    pub(crate) fn of_plugin_key(key: &str) -> Option<Self> {
        look_up(PLUGIN_KEYS, key)
    }

    /// For a field of a skill or a command.
    pub(crate) fn of_skill_field(key: &str) -> Option<Self> {
        look_up(SKILL_FIELDS, key)
    }

    /// For a flag that Claude Code is known to have.
    pub(crate) fn of_flag(name: &str) -> Self {
        look_up(FLAGS, name).unwrap_or(Self::Modelled)
    }
}

fn look_up(table: Table, name: &str) -> Option<Bearing> {
    let find = |fits: &dyn Fn(&str) -> bool| table.iter().find(|(_, names)| names.split(' ').any(fits)).map(|it| it.0);
    find(&|known| known == name).or_else(|| find(&|known| matches_glob(known, name)))
}

const SETTINGS: Table = &[
    (Bearing::Group, "autoMode permissions sandbox sandbox.credentials sandbox.filesystem sandbox.network worktree"),
    (
        Bearing::Modelled,
        "agent allowManagedHooksOnly allowManagedPermissionRulesOnly autoMode.classifyAllShell env hooks \
        permissions.additionalDirectories permissions.allow permissions.ask \
        permissions.blockReadsOutsideWorkingDirectories permissions.blockWritesOutsideWorkingDirectories \
        permissions.defaultMode permissions.deny sandbox.autoAllowBashIfSandboxed",
    ),
    (
        Bearing::Opens,
        "allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp autoMode.allow autoMode.environment channelsEnabled \
        disableAllHooks enableWorkflows remoteControlAtStartup sandbox.allowAppleEvents \
        sandbox.allowNestedUserNamespaces sandbox.credentials.allowPlaintextInject sandbox.enableWeakerNestedSandbox \
        sandbox.enableWeakerNetworkIsolation sandbox.excludedCommands sandbox.filesystem.allowRead \
        sandbox.filesystem.allowWrite sandbox.filesystem.disabled sandbox.network.allowAllUnixSockets \
        sandbox.network.allowLocalBinding sandbox.network.allowMachLookup sandbox.network.allowUnixSockets \
        sandbox.network.allowedDomains skipAutoPermissionPrompt skipDangerousModePermissionPrompt \
        skipWebFetchPreflight worktree.symlinkDirectories",
    ),
    (
        Bearing::Closes,
        "allowManagedMcpServersOnly autoMode.hard_deny autoMode.soft_deny blockedMarketplaces \
        browserExternalPageTools deniedMcpServers disableAgentView disableArtifact disableAutoMode \
        disableBrowserExternalNavigation disableBundledSkills disableClaudeAiConnectors disableCommandPluginSources \
        disableDeepLinkRegistration disableDesktopLocalSessions disableMobileSimulatorTools disableRemoteControl \
        disableRemotePreviewScripts disableSideloadFlags disableSkillShellExecution disableWorkflows \
        disabledMcpjsonServers forceRemoteSettingsRefresh isolatePeerMachines permissions.denyInsteadOfPrompting \
        permissions.disableAutoMode permissions.disableBypassPermissionsMode sandbox.credentials.envVars \
        sandbox.credentials.files sandbox.enabled sandbox.failIfUnavailable \
        sandbox.filesystem.allowManagedReadPathsOnly sandbox.filesystem.denyRead sandbox.filesystem.denyWrite \
        sandbox.network.allowManagedDomainsOnly sandbox.network.deniedDomains sandbox.network.strictAllowlist \
        skillOverrides strictPluginOnlyCustomization",
    ),
    (
        Bearing::ClosesWhenOff,
        "enableArtifact sandbox.allowUnsandboxedCommands syncClaudeAiPlugins syncClaudeAiSkills useAutoModeDuringPlan",
    ),
    (
        Bearing::Confines,
        "allowedChannelPlugins allowedHttpHookUrls allowedMcpServers allowedProviders httpHookAllowedEnvVars \
        sshHostAllowlist strictKnownMarketplaces",
    ),
    (
        Bearing::RunsCode,
        "apiKeyHelper appendPlugins awsAuthRefresh awsCredentialExport enableAllProjectMcpServers \
        enabledMcpjsonServers enabledPlugins extraKnownMarketplaces fileSuggestion gcpAuthRefresh managedMcpServers \
        otelHeadersHelper pluginConfigs prependPlugins processWrapper sandbox.bwrapPath sandbox.ripgrep \
        sandbox.socatPath sshHostCommands statusLine subagentStatusLine",
    ),
    (
        Bearing::Redirects,
        "autoMemoryDirectory crossSessionInbound forceLoginGatewayUrl forceLoginMethod forceLoginOrgUUID \
        gatewayInternalNetworks plansDirectory remote sandbox.credentials.awsPairs sandbox.credentials.sigv4 \
        sandbox.network.httpProxyPort sandbox.network.socksProxyPort sandbox.network.tlsTerminate sshConfigs \
        worktree.bgIsolation",
    ),
    (Bearing::Unsettled, "managedSourcesBehavior parentSettingsBehavior policyHelper wslInheritsWindowsSettings"),
    (
        Bearing::None,
        "advisorModel agentPushNotifEnabled alwaysThinkingEnabled askUserQuestionTimeout attribution autoCompact* \
        autoContinueAtUsageLimit autoMemoryEnabled autoScrollEnabled autoUpdatesChannel availableModels \
        availableModelsMatch awaySummaryEnabled axScreenReader bashEditDiffEnabled bashOutputMaxChars claudeMd \
        claudeMdExcludes cleanupPeriodDays companyAnnouncements defaultShell deniedModels \
        desktopSessionCleanupPeriodDays dialogExpiry editorMode effortLevel emojiCompletionEnabled \
        enforceAvailableModels fallbackModel fastMode fastModePerSessionOptIn feedbackDrafts feedbackSurveyRate \
        feedbackSurveyState fileCheckpointingEnabled footerLinksRegexes idleCompaction includeCoAuthoredBy \
        includeGitInstructions inputNeededNotifEnabled keybindingFlavor language maxEffortLevel maxProseWidth \
        minimumVersion model modelOverrides modelPicker modelPricing modelSettings outputStyle \
        pluginSuggestionMarketplaces pluginTrustMessage prUrlTemplate preferredNotifChannel prefersReducedMotion \
        promptCacheTtl promptSuggestionEnabled requiredMaximumVersion requiredMinimumVersion respectGitignore \
        respondToBashCommands sandbox.ignoreViolations showClearContextOnPlanAccept showThinkingSummaries \
        showTurnDuration skillListingBudgetFraction skillListingMaxDescChars spellcheck spinner* \
        subagentPromptCacheTtl switchModelsOnFlag syntaxHighlightingDisabled taskOutputMaxChars teammateMode \
        terminalProgressBarEnabled terminalTitleFromRename theme timeFormat timeZone tui ultracode verbose viewMode \
        vimInsertModeRemaps voice voiceEnabled wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled \
        workflowSizeGuideline worktree.baseRef worktree.location worktree.sparsePaths",
    ),
];

const PLUGIN_KEYS: Table = &[
    (Bearing::Modelled, "agents commands defaultEnabled hooks modules settings skills strict"),
    (Bearing::RunsCode, "channels dependencies experimental lspServers mcpServers monitors source workflows"),
    (
        Bearing::None,
        "$schema author category description displayName homepage icon keywords license metadata name outputStyles \
        repository tags themes userConfig version",
    ),
];

const SKILL_FIELDS: Table = &[
    (Bearing::Modelled, "agent allowed-tools arguments context disable-model-invocation hooks"),
    (Bearing::Closes, "disallowed-tools"),
    (
        Bearing::None,
        "argument-hint background compatibility description effort model name paths shell user-invocable when_to_use",
    ),
];

const FLAGS: Table = &[
    (Bearing::Opens, "--allow-dangerously-skip-permissions --chrome --ide"),
    (Bearing::Closes, "--no-chrome --setting-sources --strict-mcp-config"),
    (Bearing::RunsCode, "--mcp-config --plugin-dir"),
    (Bearing::Unsettled, "--permission-prompt-tool"),
];
