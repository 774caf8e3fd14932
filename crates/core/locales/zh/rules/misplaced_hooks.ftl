misplaced_hooks_summary = 能阻止工具的 hook 没有写在 `hooks` 之下，因此文件会被跳过。
misplaced_hooks_explanation =
    `PreToolUse` 和 `PermissionRequest` hook 能阻止工具，Claude Code 不会在缺了它们的情况下运行代理。因此，
    只要这两个键之一，或带有 `matcher` 和 `hooks` 的项，没有直接写在 `hooks` 之下，它就会跳过整个文件。多数情况下，
    只需把这些行再缩进一级。
misplaced_hooks_help = 把每个事件缩进到 `hooks` 键之下
misplaced_hooks_indent = 移到 `hooks` 之下
