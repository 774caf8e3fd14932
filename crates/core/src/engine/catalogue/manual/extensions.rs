//! The hook events, and the keys of a plugin's and a skill's files.

use super::Standing::{Doubt, Modelled, Unrelated};
use super::{Answer, Bearing, Reason, Table};

pub(super) const EVENTS: Table = &[
    (
        Modelled,
        Bearing::Modelled,
        "PermissionRequest PostToolUse PreSkillShellCommand PreToolUse Stop SubagentStart SubagentStop",
    ),
    (Doubt(Answer::Worktree), Bearing::Modelled, "WorktreeCreate WorktreeRemove"),
    (
        Unrelated(Reason::Moment),
        Bearing::Modelled,
        "ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult FileChanged InstructionsLoaded \
        Interrupt MessageDisplay Notification PermissionDenied PostCompact PostModelSwitch PostToolBatch \
        PostToolUseFailure PreCompact PreModelSwitch SessionEnd SessionStart Setup StopFailure TaskCompleted \
        TaskCreated TeammateIdle UserPromptExpansion UserPromptSubmit",
    ),
];

pub(super) const PLUGIN_KEYS: Table = &[
    (Modelled, Bearing::Modelled, "agents commands defaultEnabled hooks modules plugins settings skills strict"),
    (Modelled, Bearing::None, "name version"),
    (Modelled, Bearing::RunsCode, "mcpServers source"),
    (Doubt(Answer::Agents), Bearing::RunsCode, "dependencies"),
    (Doubt(Answer::Tools), Bearing::RunsCode, "lspServers"),
    (Unrelated(Reason::Conversation), Bearing::None, "experimental.evals outputStyles"),
    (Unrelated(Reason::Conversation), Bearing::RunsCode, "experimental experimental.monitors monitors workflows"),
    (Unrelated(Reason::Interface), Bearing::None, "experimental.themes themes"),
    (
        Unrelated(Reason::Label),
        Bearing::None,
        "$schema author category description displayName documentationUrl homepage icon keywords license metadata \
        metadata.description metadata.version owner privacyPolicyUrl relevance repository supportUrl tags \
        termsOfServiceUrl types",
    ),
    (Unrelated(Reason::OtherProduct), Bearing::RunsCode, "channels"),
    (Unrelated(Reason::Supply), Bearing::None, "forceRemoveDeletedPlugins userConfig"),
    (Unrelated(Reason::Supply), Bearing::Opens, "allowCrossMarketplaceDependenciesOn"),
    (Unrelated(Reason::Supply), Bearing::Redirects, "headers"),
    (Unrelated(Reason::Supply), Bearing::RunsCode, "headersHelper"),
    (Unrelated(Reason::Supply), Bearing::Unsettled, "metadata.pluginRoot renames"),
];

pub(super) const SKILL_FIELDS: Table = &[
    (Modelled, Bearing::Modelled, "agent allowed-tools context disable-model-invocation hooks"),
    (Modelled, Bearing::None, "description name paths when_to_use"),
    (Unrelated(Reason::Commands), Bearing::None, "shell"),
    (Unrelated(Reason::Conversation), Bearing::Closes, "disallowed-tools"),
    (Unrelated(Reason::Conversation), Bearing::Modelled, "arguments"),
    (Unrelated(Reason::Conversation), Bearing::None, "background effort model"),
    (Unrelated(Reason::Interface), Bearing::None, "argument-hint user-invocable"),
    (Unrelated(Reason::Label), Bearing::None, "compatibility license metadata"),
];
