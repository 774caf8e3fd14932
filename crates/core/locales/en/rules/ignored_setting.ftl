ignored_setting_summary = A flag or setting is valid, but has no effect in the place where it is set.
ignored_setting_explanation =
    Some settings work only in certain files. `effortLevel` in your user settings does nothing on current models. A
    project's settings cannot choose the `auto` or `bypassPermissions` mode. Some keys work only in managed settings. If
    `--agents` is given twice, Claude Code reads only the last one.

# $origin names a flag, a variable, a setting or a rule.
ignored_setting_value = the session does not get `{ $value }` from { $origin }: { $reason }
ignored_setting_only_managed = `{ $key }` is ignored, because it counts only in managed settings
ignored_setting_earlier_agents = these agents are not defined, because only the last `--agents` counts
ignored_setting_earlier_agents_help = put them all in one JSON object
# $origin names a flag, a variable, a setting or a rule.
ignored_setting_subagent_model = { $origin } does not apply to { $agents }: an agent's own `model` field has priority
ignored_setting_subagent_model_help = `{ $variable }=1` makes it override every `model` field
ignored_setting_subagent_model_first = until Claude Code { $release }, { $origin } beats the `model` field of { $agents }
ignored_setting_subagent_model_first_help = unset it, or update Claude Code, to have each agent run on its own model
