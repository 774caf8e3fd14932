cannot_start_summary = 某个标志的值导致 Claude Code 无法启动。
cannot_start_explanation =
    在代理文件中，值有误的字段会被 Claude Code 忽略；而在 `--agents` 中，值有误会导致 Claude Code 无法启动。
    JSON 必须严格合规，每个代理都要有 `description` 和 `prompt`，列表必须是 JSON 数组，每个值的类型都必须正确。
    标志拼写错误或权限模式未知，同样会导致无法启动。
cannot_start_because = Claude Code 无法启动：{ $reason }
cannot_start_array_help = 应写成 { $array }
cannot_start_make_array = 改为数组
