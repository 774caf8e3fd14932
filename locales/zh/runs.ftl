runs_title = 实际运行记录
runs_open = 打开会话记录…
runs_open_detail = 根据 `~/.claude/projects` 查看实际运行记录
runs_cancel = 取消
runs_close = 关闭会话记录
runs_invitation = 打开 `~/.claude/projects` 文件夹，即可查看各代理实际使用了哪些模型和工具、消耗了多少 token，以及哪些代理从未运行。
runs_privacy =
    浏览器可能会提示“上传”，但文件只在此标签页中读取。只保留统计数字、名称和时间，且不会写入草稿、链接或导出文件。
    如果选择窗口中不显示 `.claude`，请直接输入路径（在 Mac 上先按 Cmd+Shift+G）。
runs_nothing_found = 该文件夹中没有会话记录。请选择 `~/.claude/projects`，或其中某个项目的文件夹。
runs_reading = 正在读取会话记录…
runs_unreadable = 有 { $count } 个文件未能读完，因此统计值可能偏低。会话仍在运行时会出现这种情况。
runs_project = 此工作区对应的项目
runs_all_projects = 一并统计其他项目
runs_all_projects_about = 其他项目中可能有同名但不同的代理。
runs_by_agent = 各代理的 token 用量
runs_tokens_in_runs = { $runs } 次运行，共 { $tokens }
runs_main_conversation = 主对话
runs_not_as_predicted = 部分运行与我们的预测不符
runs_over_time = Token 用量趋势
runs_column = { $day }：{ $tokens } 个 token
runs_peak = { $days ->
    [1] 单日最多 { $tokens } 个 token
   *[other] 每 { $days } 天最多 { $tokens } 个 token
}
runs_idle_title = 从未运行
runs_idle_agent = { $name }：{ $why }
runs_never_ran = 它从未运行。{ $why }
runs_missed_title = 未到达任何代理的调用
runs_narrowed = 已为 { $name } 写入收窄后的 `tools` 行。
