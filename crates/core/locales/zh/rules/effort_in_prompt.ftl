effort_in_prompt_summary = 提示词中要求了工作量级别，但只有 `effort` 字段能设置它。
effort_in_prompt_explanation =
    工作量级别是 Claude Code 随每次请求发给 API 的一项设置。提示词中的措辞也许会影响模型的写法，但改变不了这项设置。
    请使用 `effort` 字段。
effort_in_prompt_sets_nothing = 提示词中的文字不能设置工作量级别
effort_in_prompt_help = 在 frontmatter 中添加 `{ $field }`
effort_in_prompt_add_field = 添加 `{ $field }`
