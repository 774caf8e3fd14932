ignored_setting_summary = 标志或设置本身有效，但在所写的位置不起作用。
ignored_setting_explanation =
    有些设置只在特定文件中有效。用户设置中的 `effortLevel` 对当前各模型不起作用。
    项目设置不能选择 `auto` 或 `bypassPermissions` 模式。有些键只在托管设置中有效。如果 `--agents` 出现两次，
    Claude Code 只读取最后一个。
ignored_setting_value = { $origin } 指定的 `{ $value }` 未被会话采用：{ $reason }
ignored_setting_only_managed = `{ $key }` 会被忽略，因为它只在托管设置中有效
ignored_setting_earlier_agents = 这些代理未被定义，因为只有最后一个 `--agents` 有效
ignored_setting_earlier_agents_help = 把它们全部写进同一个 JSON 对象
ignored_setting_subagent_model = { $origin } 对 { $agents } 无效：代理自己的 `model` 字段优先
ignored_setting_subagent_model_help = `{ $variable }=1` 可让它覆盖所有 `model` 字段
ignored_setting_subagent_model_first =
    在 Claude Code { $release } 及之前的版本中，{ $origin } 优先于 { $agents } 的 `model` 字段
ignored_setting_subagent_model_first_help = 要让各代理使用自己的模型，请取消该变量或更新 Claude Code
