unset_hook_variable_summary = hook 从 Claude Code 从不设置的变量中读取输入。
unset_hook_variable_explanation =
    工具名称、工具输入及其他信息，是以一个 JSON 对象的形式通过标准输入传给 hook 的。`TOOL_INPUT`、`CLAUDE_TOOL_NAME`、
    `CLAUDE_FILE_PATHS` 等变量并不存在，因此都是空的。防护 hook 在其中什么也查不到，于是会放行工具。
unset_hook_variable_in_command = Claude Code 从不设置 { $name }，因此{ $blocks ->
    [true] 这个防护 hook 看不到输入，也就无法据此阻止任何操作
   *[false] 这个 hook 从中得不到任何值
}
unset_hook_variable_in_script = 此 hook 的脚本读取了 { $name }，但 Claude Code 从不设置它，因此{ $blocks ->
    [true] 该防护 hook 看不到输入，也就无法据此阻止任何操作
   *[false] 脚本从中得不到任何值
}
unset_hook_variable_help = hook 的输入是通过标准输入传入的 JSON，请用 `jq -r .{ $field }` 之类的命令读取
unset_hook_variable_read_here = 脚本在此读取它
