//! The keys of a settings file, with a dot between nested ones.

use super::Standing::{Doubt, Modelled, Unrelated};
use super::{Answer, Bearing, Reason, Table};

pub(super) const SETTINGS: Table = &[
    (
        Modelled,
        Bearing::Closes,
        "allowManagedMcpServersOnly deniedMcpServers disableAgentView disableAutoMode disableBundledSkills \
        disableSideloadFlags disableSkillShellExecution disableWorkflows permissions.disableAutoMode \
        permissions.disableBypassPermissionsMode sandbox.enabled skillOverrides strictPluginOnlyCustomization \
        strictPluginOnlyCustomization.agents strictPluginOnlyCustomization.hooks strictPluginOnlyCustomization.mcp \
        strictPluginOnlyCustomization.skills",
    ),
    (Modelled, Bearing::ClosesWhenOff, "useAutoModeDuringPlan"),
    (Modelled, Bearing::Confines, "allowedMcpServers"),
    (Modelled, Bearing::Group, "autoMode permissions sandbox worktree"),
    (
        Modelled,
        Bearing::Modelled,
        "agent allowManagedHooksOnly allowManagedPermissionRulesOnly env hooks permissions.additionalDirectories \
        permissions.allow permissions.ask permissions.blockReadsOutsideWorkingDirectories \
        permissions.blockWritesOutsideWorkingDirectories permissions.defaultMode permissions.deny \
        sandbox.autoAllowBashIfSandboxed",
    ),
    (
        Modelled,
        Bearing::None,
        "alwaysThinkingEnabled autoMemoryEnabled availableModels availableModelsMatch claudeMdExcludes deniedModels \
        effortLevel enforceAvailableModels includeGitInstructions maxEffortLevel model modelOverrides modelSettings \
        requiredMaximumVersion requiredMinimumVersion subagentPromptCacheTtl worktree.baseRef",
    ),
    (Modelled, Bearing::Opens, "disableAllHooks enableWorkflows"),
    (Modelled, Bearing::RunsCode, "enabledPlugins"),
    (Doubt(Answer::Agents), Bearing::Closes, "blockedMarketplaces disableCommandPluginSources"),
    (Doubt(Answer::Agents), Bearing::ClosesWhenOff, "syncClaudeAiPlugins"),
    (Doubt(Answer::Agents), Bearing::Confines, "strictKnownMarketplaces"),
    (Doubt(Answer::Anything), Bearing::RunsCode, "appendPlugins prependPlugins"),
    (
        Doubt(Answer::Anything),
        Bearing::Unsettled,
        "managedSourcesBehavior parentSettingsBehavior policyHelper policyHelper.path policyHelper.refreshIntervalMs \
        policyHelper.timeoutMs wslInheritsWindowsSettings",
    ),
    (Doubt(Answer::Classifier), Bearing::Closes, "autoMode.hard_deny autoMode.soft_deny"),
    (Doubt(Answer::Classifier), Bearing::Modelled, "autoMode.classifyAllShell"),
    (Doubt(Answer::Classifier), Bearing::Opens, "autoMode.allow autoMode.environment"),
    (Doubt(Answer::Context), Bearing::ClosesWhenOff, "syncClaudeAiSkills"),
    (Doubt(Answer::Context), Bearing::None, "claudeMd"),
    (Doubt(Answer::Model), Bearing::None, "fallbackModel switchModelsOnFlag"),
    (
        Doubt(Answer::Sandbox),
        Bearing::Closes,
        "sandbox.credentials.envVars sandbox.credentials.files sandbox.failIfUnavailable \
        sandbox.filesystem.allowManagedReadPathsOnly sandbox.filesystem.denyRead sandbox.filesystem.denyWrite \
        sandbox.network.allowManagedDomainsOnly sandbox.network.deniedDomains sandbox.network.strictAllowlist",
    ),
    (Doubt(Answer::Sandbox), Bearing::ClosesWhenOff, "sandbox.allowUnsandboxedCommands"),
    (Doubt(Answer::Sandbox), Bearing::Group, "sandbox.credentials sandbox.filesystem sandbox.network"),
    (
        Doubt(Answer::Sandbox),
        Bearing::Opens,
        "sandbox.allowAppleEvents sandbox.allowNestedUserNamespaces sandbox.credentials.allowPlaintextInject \
        sandbox.enableWeakerNestedSandbox sandbox.enableWeakerNetworkIsolation sandbox.excludedCommands \
        sandbox.filesystem.allowRead sandbox.filesystem.allowWrite sandbox.filesystem.disabled \
        sandbox.network.allowAllUnixSockets sandbox.network.allowLocalBinding sandbox.network.allowMachLookup \
        sandbox.network.allowUnixSockets sandbox.network.allowedDomains",
    ),
    (
        Doubt(Answer::Sandbox),
        Bearing::Redirects,
        "sandbox.credentials.awsPairs sandbox.credentials.sigv4 sandbox.network.httpProxyPort \
        sandbox.network.socksProxyPort sandbox.network.tlsTerminate",
    ),
    (Doubt(Answer::Sandbox), Bearing::RunsCode, "sandbox.bwrapPath sandbox.ripgrep sandbox.socatPath"),
    (Doubt(Answer::Start), Bearing::Closes, "forceRemoteSettingsRefresh"),
    (Doubt(Answer::Start), Bearing::Confines, "allowedProviders"),
    (Doubt(Answer::Start), Bearing::Redirects, "forceLoginGatewayUrl forceLoginMethod forceLoginOrgUUID"),
    (Doubt(Answer::Teammate), Bearing::None, "teammateMode"),
    (Doubt(Answer::Tools), Bearing::Closes, "disableArtifact disableClaudeAiConnectors disableMobileSimulatorTools"),
    (Doubt(Answer::Tools), Bearing::ClosesWhenOff, "enableArtifact"),
    (Doubt(Answer::Tools), Bearing::None, "advisorModel"),
    (
        Doubt(Answer::Tools),
        Bearing::Opens,
        "allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp claudeInChromeDefaultEnabled",
    ),
    (Doubt(Answer::Tools), Bearing::RunsCode, "managedMcpServers"),
    (Doubt(Answer::Uses), Bearing::Closes, "permissions.denyInsteadOfPrompting"),
    (Doubt(Answer::Worktree), Bearing::None, "worktree.sparsePaths"),
    (Doubt(Answer::Worktree), Bearing::Opens, "worktree.symlinkDirectories"),
    (Unrelated(Reason::Connection), Bearing::Confines, "allowedHttpHookUrls httpHookAllowedEnvVars"),
    (Unrelated(Reason::Connection), Bearing::Opens, "skipWebFetchPreflight"),
    (Unrelated(Reason::Connection), Bearing::Redirects, "gatewayInternalNetworks"),
    (
        Unrelated(Reason::Connection),
        Bearing::RunsCode,
        "apiKeyHelper awsAuthRefresh awsCredentialExport gcpAuthRefresh processWrapper",
    ),
    (
        Unrelated(Reason::Conversation),
        Bearing::None,
        "defaultShell fastMode fastModePerSessionOptIn language outputStyle promptCacheTtl respondToBashCommands \
        ultracode workflowKeywordTriggerEnabled workflowSizeGuideline",
    ),
    (Unrelated(Reason::Conversation), Bearing::Redirects, "autoMemoryDirectory"),
    (
        Unrelated(Reason::Interface),
        Bearing::None,
        "$schema autoConnectIde autoScrollEnabled awaySummaryEnabled axScreenReader bashEditDiffEnabled \
        companyAnnouncements copyFullResponse copyOnSelect defaultToAgentsView diffTool editorMode \
        emojiCompletionEnabled externalEditorContext footerLinksRegexes leftArrowOpensAgents maxProseWidth \
        modelPicker permissionExplainerEnabled prStatusFooterEnabled prUrlTemplate prefersReducedMotion \
        promptSuggestionEnabled respectGitignore showClearContextOnPlanAccept showThinkingSummaries \
        showTurnDuration spellcheck spinnerTipsEnabled spinnerTipsOverride spinnerVerbs syntaxHighlightingDisabled \
        terminalProgressBarEnabled terminalTitleFromRename theme timeFormat timeZone tui verbose viewMode \
        vimInsertModeRemaps voice voiceEnabled wheelScrollAccelerationEnabled",
    ),
    (Unrelated(Reason::Interface), Bearing::Opens, "skipAutoPermissionPrompt skipDangerousModePermissionPrompt"),
    (Unrelated(Reason::Interface), Bearing::RunsCode, "fileSuggestion statusLine subagentStatusLine"),
    (
        Unrelated(Reason::Limits),
        Bearing::None,
        "askUserQuestionTimeout autoCompactEnabled autoCompactWindow autoContinueAtUsageLimit bashOutputMaxChars \
        dialogExpiry idleCompaction skillListingBudgetFraction skillListingMaxDescChars taskOutputMaxChars",
    ),
    (
        Unrelated(Reason::OtherProduct),
        Bearing::Closes,
        "browserExternalPageTools disableBrowserExternalNavigation disableDesktopLocalSessions disableRemoteControl \
        disableRemotePreviewScripts isolatePeerMachines",
    ),
    (Unrelated(Reason::OtherProduct), Bearing::Confines, "allowedChannelPlugins sshHostAllowlist"),
    (
        Unrelated(Reason::OtherProduct),
        Bearing::None,
        "agentPushNotifEnabled inputNeededNotifEnabled preferredNotifChannel worktree.location",
    ),
    (Unrelated(Reason::OtherProduct), Bearing::Opens, "channelsEnabled remoteControlAtStartup"),
    (
        Unrelated(Reason::OtherProduct),
        Bearing::Redirects,
        "crossSessionInbound remote remote.defaultEnvironmentId sshConfigs worktree.bgIsolation",
    ),
    (Unrelated(Reason::OtherProduct), Bearing::RunsCode, "sshHostCommands"),
    (
        Unrelated(Reason::Reporting),
        Bearing::None,
        "attribution attribution.commit attribution.pr attribution.sessionUrl feedbackDrafts feedbackSurveyRate \
        feedbackSurveyState includeCoAuthoredBy modelPricing sandbox.ignoreViolations",
    ),
    (Unrelated(Reason::Reporting), Bearing::RunsCode, "otelHeadersHelper"),
    (Unrelated(Reason::Retired), Bearing::None, "keybindingFlavor teammateDefaultModel"),
    (Unrelated(Reason::Supply), Bearing::Closes, "disabledMcpjsonServers"),
    (Unrelated(Reason::Supply), Bearing::None, "pluginSuggestionMarketplaces pluginTrustMessage"),
    (
        Unrelated(Reason::Supply),
        Bearing::RunsCode,
        "enableAllProjectMcpServers enabledMcpjsonServers extraKnownMarketplaces pluginConfigs",
    ),
    (Unrelated(Reason::Upkeep), Bearing::Closes, "disableDeepLinkRegistration"),
    (
        Unrelated(Reason::Upkeep),
        Bearing::None,
        "autoInstallIdeExtension autoUpdatesChannel cleanupPeriodDays desktopSessionCleanupPeriodDays \
        fileCheckpointingEnabled minimumVersion",
    ),
    (Unrelated(Reason::Upkeep), Bearing::Redirects, "plansDirectory"),
];
