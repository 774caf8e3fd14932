broken_settings_summary = A settings file has a mistake, so Claude Code ignores all of it.
broken_settings_explanation =
    Settings files are strict JSON. If a file has a comment, a comma before a closing bracket, or a value of the wrong
    type, Claude Code uses nothing from it. Its deny rules and hooks stop working too.

broken_settings_file_ignored = { $has_guards ->
    [true] Claude Code ignores this whole file with its deny rules and hooks, because { $reason }
   *[false] Claude Code ignores this whole file, because { $reason }
}
broken_settings_flag_ignored = { $has_guards ->
    [true] Claude Code ignores all of `--settings` with its deny rules and hooks, because { $reason }
   *[false] Claude Code ignores all of `--settings`, because { $reason }
}
