unset_hook_variable_summary = A hook reads its input from a variable that Claude Code never sets.
unset_hook_variable_explanation =
    A hook gets the tool's name, its input and the rest as one JSON object on standard input. Variables such as
    `TOOL_INPUT`, `CLAUDE_TOOL_NAME` and `CLAUDE_FILE_PATHS` do not exist, so they are empty. A guard that looks for
    something in one finds nothing, and lets the tool run.

unset_hook_variable_in_command = Claude Code never sets { $name }, so { $blocks ->
    [true] this guard never sees the input, and blocks nothing by it
   *[false] this hook gets no value from it
}
unset_hook_variable_in_script = this hook's script reads { $name }, which Claude Code never sets, so { $blocks ->
    [true] the guard never sees the input, and blocks nothing by it
   *[false] it gets no value from it
}
unset_hook_variable_help =
    a hook gets its input as JSON on standard input: read it with a command such as `jq -r .{ $field }`
unset_hook_variable_read_here = the script reads it here
