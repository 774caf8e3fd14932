invalid_setting_summary = A flag, a variable or a setting has a name or a value that Claude Code ignores.
invalid_setting_explanation =
    Claude Code does not warn about most mistakes in flags, variables and settings. It ignores a misspelt variable or
    key, a switch that is set to neither on nor off, and an effort level that does not exist. A deny rule must spell the
    name of its tool exactly, or it denies nothing.
