usage_heading = 用法：
usage_commands = 命令：
usage_arguments = 参数：
usage_options = 选项：
usage_help_command = 显示本信息或指定子命令的帮助
usage_help = 显示帮助
usage_short_help = 显示帮助（用 '--help' 查看更多）
usage_long_help = 显示帮助（用 '-h' 查看摘要）
usage_version = 显示版本
usage_color = 控制何时使用颜色
usage_variable = [环境变量：{ $name }={ $value }]
usage_default = [默认值：{ $value }]
usage_possible_values = [可选值：{ $values }]
usage_values_heading = 可选值：
usage_quoted = '{ $text }'
usage_unknown_argument = 无法识别参数 { $arg }
usage_unknown_subcommand = 无法识别子命令 { $subcommand }
usage_missing_subcommand = { $command } 需要子命令，但未提供
usage_missing_arguments = 缺少以下必需参数：{ $args }
usage_repeated = 参数 { $arg } 不能重复使用
usage_conflict = 参数 { $arg } 不能与 { $prior } 同时使用
usage_missing_value = { $arg } 需要一个值，但未提供
usage_invalid_value = { $arg } 的值 { $value } 无效
usage_refused_value = { $arg } 的值 { $value } 无效：{ $why }
usage_unexpected_value = { $arg } 有多余的值 { $value }
usage_not_utf8 = 一个或多个参数中含有无效的 UTF-8
usage_tip = 提示：{ $tip }
usage_similar = { $kind ->
    [subcommand] 有相似的子命令
    [argument] 有相似的参数
   *[value] 有相似的值
}：{ $names }
usage_order = 先写子命令，再写它的标志，Claude Code 自己的标志写在 '--' 之后
usage_more = 如需更多信息，请使用 '--help'。
