broken_settings_summary = A settings file has a mistake, so Claude Code ignores all of it.
broken_settings_explanation =
    Settings files are strict JSON. If a file has a comment, a comma before a closing bracket, or a value of the wrong
    type, Claude Code uses nothing from it. Its deny rules and hooks stop working too.
