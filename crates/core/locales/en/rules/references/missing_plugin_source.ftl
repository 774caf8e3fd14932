missing_plugin_source_summary = A marketplace lists a plugin whose folder is not on the disk.
missing_plugin_source_explanation =
    Nobody can install that plugin, so none of its agents ever loads. A relative `source` starts from the folder that
    holds `.claude-plugin`. Only the command line can tell that a folder is missing.

missing_plugin_source_not_installable = nobody can install the plugin { $name }, because its folder is not on the disk
missing_plugin_source_correct = correct `source`, or remove the entry
