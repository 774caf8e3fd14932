broken_config_summary = `whichagent.toml` has a mistake, so whichagent uses nothing from it.
broken_config_explanation =
    This file is whichagent's own, and Claude Code never reads it. It must be valid TOML, and may have only the keys
    `claude-code`, `args`, `own-fields`, `ignore` and `expect`. Until it is mended, its release, flags and ignores do
    not apply.

broken_config_unused = whichagent uses nothing from this file, because { $error }
