standing_wins = 胜出
standing_runs_session = 运行会话
standing_tied = 并列
standing_shadowed = 被遮蔽
standing_never_read = 不会读取
standing_skipped = 已跳过
standing_denied = 被拒绝
standing_uncallable = 无法调用
standing_never_launches = 无法启动
verdict_no_start = Claude Code 将无法启动：{ $reason }。
verdict_runs_session = 主对话以此代理的身份运行，原因：{ $origin }。
verdict_tied = 与 { $twin } 并列：两者同名，且位于同一文件夹。Claude Code 没有说明会用哪一个，我们假定是{ $is_assumed ->
    [true] 这一个
   *[false] 那一个
}。
verdict_shadowed = 被同名定义遮蔽：{ $winner }。Claude Code 只使用那个定义，此处的内容一概不用。
verdict_never_read = 不会被读取：{ $why }。
verdict_not_in_session = 不在此会话中：{ $why }。
verdict_not_checked = 未检查：{ $fault }。
verdict_skipped = 已跳过：{ $fault }。
verdict_never_launches = Claude 可以调用它，但每次启动都会被拒绝：{ $why }。
verdict_built_in = 它是内置代理，未被替换。
verdict_built_in_among_these = 它是内置代理，这些文件都没有替换它。
verdict_from_plugin = Claude Code 从插件中加载它，名称为 `{ $name }`。
verdict_from_managed = Claude Code 从你所在组织的托管文件夹加载它。
verdict_from_flag = Claude Code 从 `--agents` 标志加载它。
verdict_from_project = Claude Code 从项目中加载它。
verdict_from_user = Claude Code 从你的用户文件夹加载它。
verdict_from_added = Claude Code 从附加文件夹加载它。
verdict_denied = 它能加载，但被拒绝使用，依据：{ $rule }。
verdict_no_agent_tool = 它能加载，但无法被调用：{ $origin } 使会话没有 Agent 工具。
verdict_not_listed = 它能加载，但运行会话的代理没有在 `Agent(…)` 中列出它。
verdict_hidden = 已隐藏：{ $why }。
verdict_winner_in_flag = `--agents` 中的定义
verdict_winner_in_added_folder = 附加文件夹中的定义
verdict_winner_built_in = 内置定义
verdict_winner_in_scope = “{ $scope }”中的定义
