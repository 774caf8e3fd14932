not_in_release_summary = 某个字段、工具、模型别名或变量只存在于 Claude Code 的其他版本中。
not_in_release_explanation =
    这些内容会随 Claude Code 的版本而增减。遇到不识别的名称，它不会发出警告。消息中会说明哪些版本有该名称，
    你可以据此更新 Claude Code，或不再使用它。
not_in_release_field = Claude Code { $release } 没有字段 { $name }，因此会忽略它
not_in_release_tool = Claude Code { $release } 没有工具 { $name }，因此代理得不到它
not_in_release_alias = Claude Code { $release } 没有模型别名 { $name }，因此会把它原样发给 API
not_in_release_variable = Claude Code { $release } 没有变量 { $name }，因此会忽略它
not_in_release_update = 它是在 { $first } 中加入的，如需使用请更新 Claude Code
not_in_release_last = 最后一个支持它的版本是 { $last }
not_in_release_gap = 更早和更晚的版本都支持它
