invalid_setting_summary = 标志、变量或设置的名称或值会被 Claude Code 忽略。
invalid_setting_explanation =
    标志、变量和设置中的大多数错误，Claude Code 都不会警告。拼错的变量或键、取值既非开也非关的开关、不存在的工作量级别，
    都会被它忽略。deny 规则中的工具名称必须拼写准确，否则什么也拒绝不了。
invalid_setting_unknown_variable = { $name } 不是 Claude Code 会读取的变量
invalid_setting_unknown_key = { $key } 不是设置项，因此会被忽略
invalid_setting_value = { $origin } 会被忽略，因为它不接受 { $value } 这个值
invalid_setting_choice_help = 应写成 { $choices }
invalid_setting_cache_help = 应写成 `5m` 或 `1h`
invalid_setting_count_help = 写一个不小于 1 的整数
invalid_setting_switch_help = 应写成 `1` 或 `0`
invalid_setting_unknown_tool = { $denies ->
    [true] { $tool } 不是工具，因此什么也不会拒绝
   *[false] { $tool } 不是工具，因此什么也不会授予
}
invalid_setting_shape = `{ $key }` 的结构不符合 Claude Code 的要求，因此不会按所写生效
invalid_setting_shape_help = 写成列表，如 `{ $example }`
