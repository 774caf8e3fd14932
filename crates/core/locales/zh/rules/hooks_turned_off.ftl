hooks_turned_off_summary = 某项设置或某个标志关闭了代理文件中的 hook。
hooks_turned_off_explanation =
    `disableAllHooks`、`--bare` 和 `--safe-mode` 也会关闭代理的 hook，托管设置还可以只允许管理员的 hook。代理仍会运行。
    如果它的某个 hook 原本用于阻止某个工具，现在该工具就不再受阻拦。
hooks_turned_off_because = 这些 hook 不会运行：{ $reason }
hooks_turned_off_cause_label = 原因在此
hooks_turned_off_help = 不靠 hook 也能阻止工具：使用 `disallowedTools` 或 deny 规则
