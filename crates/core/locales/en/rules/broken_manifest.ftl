broken_manifest_summary = A plugin's `plugin.json` has a mistake, so the plugin or some of its agents do not load.
broken_manifest_explanation =
    `plugin.json` must be strict JSON, and must have a `name`. If it has an `agents` key, Claude Code reads only the
    files that the key lists. Each entry must be the path of one Markdown file, and start with `./`, as in
    `./agents/reviewer.md`. If an entry is a folder, the whole plugin fails to load. Without the key, Claude Code reads
    the plugin's whole `agents` folder.
