invalid_setting_summary = A flag, a variable or a setting has a name or a value that Claude Code ignores.
invalid_setting_explanation =
    Claude Code does not warn about most mistakes in flags, variables and settings. It ignores a misspelt variable or
    key, a switch that is set to neither on nor off, and an effort level that does not exist. A deny rule must spell the
    name of its tool exactly, or it denies nothing.

invalid_setting_unknown_variable = { $name } is not a variable that Claude Code reads
invalid_setting_unknown_key = { $key } is not a setting, so it is ignored
# $origin names a flag, a variable, a setting or a rule.
invalid_setting_value = { $origin } is ignored, because { $value } is not a value that it takes
invalid_setting_choice_help = write { $choices }
invalid_setting_cache_help = write `5m` or `1h`
invalid_setting_count_help = write a whole number of at least 1
invalid_setting_switch_help = write `1` or `0`
invalid_setting_unknown_tool = { $denies ->
    [true] { $tool } is not a tool, so it denies nothing
   *[false] { $tool } is not a tool, so it grants nothing
}
invalid_setting_shape = `{ $key }` does not have the shape that Claude Code reads, so it does not work as written
invalid_setting_shape_help = write a list such as `{ $example }`
