retired_tool_summary = 列表中的某个工具已不存在。
retired_tool_explanation =
    LS、MultiEdit、NotebookRead 和 BashOutput 已不存在，Claude Code 会忽略这些名称。只要列表中也有取代它们的工具，
    就没有影响。旧名称 Task、KillShell 和 KillBash 仍然可用。
retired_tool_does_nothing = { $disallows ->
    [true] `{ $tool }` 已不存在，因此什么也不会移除
   *[false] `{ $tool }` 已不存在，因此什么也不会授予
}
retired_tool_successor = 它的功能现由 `{ $new }` 承担
retired_tool_ignored = { $tools } 已不存在，会被忽略
retired_tool_fix_remove = 移除
