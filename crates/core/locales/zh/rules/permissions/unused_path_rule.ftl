unused_path_rule_summary = 权限规则给不接受路径的工具指定了路径，如 `Write(path)`。
unused_path_rule_explanation =
    Claude Code 只对照 `Edit(path)` 和 `Read(path)` 规则检查路径。`Edit(path)` 涵盖 Edit、Write 和 NotebookEdit，
    `Read(path)` 涵盖 Read、Grep 和 Glob。其余工具名称后面的路径虽会被接受，却从不起作用，
    因此 `deny` 下的 `Write(.env)` 什么也保护不了。
unused_path_rule_does_nothing = { $rule } 不起作用，因为 { $tool } 规则不接受路径
unused_path_rule_remove = 移除它：{ $rule } 已经起到了这个作用
unused_path_rule_use_other_tool = 改用 `Edit` 或 `Read`；另外，{ $advice }
