metadata_field_summary = Claude Code ignores keys of your own, such as `version`, `author` or `level`.
metadata_field_explanation =
    They do no harm, and other tools may read them. Neither Claude Code nor the agent sees them, so anything that the
    agent should know belongs in its prompt. To stop this hint for your team's keys, list them under `own-fields` in
    `whichagent.toml`.

metadata_field_ignored = Claude Code ignores { $keys }
