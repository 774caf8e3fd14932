access_capability = { $capability }
access_rules = { $count } 条规则
access_hooks = { $count } 个 hook
access_only_first_shown = 仅显示前 { $count } 项。
access_hooks_off = 它自己的 hook 不会运行：{ $why }。因此它们起不到防护作用。
