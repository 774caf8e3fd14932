broken_manifest_summary = A plugin's `plugin.json` has a mistake, so the plugin or some of its agents do not load.
broken_manifest_explanation =
    `plugin.json` must be strict JSON, and must have a `name`. If it has an `agents` key, Claude Code reads only the
    files that the key lists. Each entry must be the path of one Markdown file, and start with `./`, as in
    `./agents/reviewer.md`. If an entry is a folder, the whole plugin fails to load. Without the key, Claude Code reads
    the plugin's whole `agents` folder.

    A plugin also fails to load if its hooks for `PreToolUse` or `PermissionRequest` have the wrong shape or place. A
    marketplace's `marketplace.json` must be strict JSON too.

broken_manifest_plugin_dropped = Claude Code drops this whole plugin, because { $reason }
broken_manifest_file_missing = { $name } is not among the plugin's files, so it defines no agent
broken_manifest_installed_list = no installed plugin loads, because this list is not strict JSON: { $error }
broken_manifest_marketplace = no plugin can be installed from this marketplace, because it is not strict JSON: { $error }
broken_manifest_folder_help = list each file, or remove this key so that Claude Code reads the whole `agents` folder
broken_manifest_list_files = List the files
