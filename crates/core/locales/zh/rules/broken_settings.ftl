broken_settings_summary = 设置文件有错误，因此 Claude Code 会忽略整个文件。
broken_settings_explanation =
    设置文件必须是严格的 JSON。只要文件中有注释、右括号前多了逗号，或某个值的类型有误，
    Claude Code 就不会使用其中的任何内容，其中的 deny 规则和 hook 也随之失效。
broken_settings_file_ignored = { $has_guards ->
    [true] Claude Code 会忽略整个文件，连同其中的 deny 规则和 hook：{ $reason }
   *[false] Claude Code 会忽略整个文件：{ $reason }
}
broken_settings_flag_ignored = { $has_guards ->
    [true] Claude Code 会忽略整个 `--settings`，连同其中的 deny 规则和 hook：{ $reason }
   *[false] Claude Code 会忽略整个 `--settings`：{ $reason }
}
