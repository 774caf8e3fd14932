runs_about = 根据 Claude Code 的会话记录，显示各代理的实际行为，并与预测对照
runs_name = 只显示此代理
runs_since = 只统计某个 UTC 日期（`2026-03-01`）以来，或最近若干小时、天、周（`12h`、`7d`、`2w`）内的情况
runs_all_projects = 统计所有项目的会话，而不只是本项目及其 worktree 的会话
runs_fix = 配合 `--unsafe-fixes` 使用，写入收窄后的 `tools` 行
runs_unsafe_fixes = 配合 `--fix` 使用，表示接受以后的任务可能需要被移除的工具
runs_unreadable_since = 请写日期（如 `2026-03-01`），或小时数、天数、周数（如 `12h`、`7d`、`2w`）
runs_no_user_folder =
    找不到 Claude Code 的会话记录：`runs` 需要本机自己的配置，要有主目录或 `CLAUDE_CONFIG_DIR`，且不能使用 `--workspace`
runs_unknown_agent = 没有名为 { $name } 的代理，也没有这个名称的运行或调用记录。`whichagent runs` 可列出所有代理。
runs_unreadable = 无法读取 { $file }：{ $error }
runs_looked_in = { $all_projects ->
    [true] 已在 { $folder } 中查找会话记录。
   *[false] 已在 { $folder } 中查找本项目的会话记录。`--all-projects` 可一并统计其他项目。
}
runs_runs_heading = 运行次数
runs_main_conversation = （主对话）
runs_prediction_label = 预测
runs_unused_label = 未使用的工具
runs_idle_heading = 从未运行
runs_missed_heading = 未到达任何代理的调用
runs_how_to_narrow = `whichagent runs NAME --fix --unsafe-fixes` 可为代理写入收窄后的 `tools` 行。
runs_idle_since_heading = 这段时间内未运行
runs_narrowed = 已移除 { $tools }。它的文件中现在是这一行：
