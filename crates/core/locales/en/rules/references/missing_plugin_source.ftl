missing_plugin_source_summary = A marketplace lists a plugin whose folder is not on the disk.
missing_plugin_source_explanation =
    Nobody can install that plugin, so none of its agents ever loads. A relative `source` starts from the folder that
    holds `.claude-plugin`. Only the command line can tell that a folder is missing.
