vocabulary_key_prompt = 必填。代理自己的指令。
vocabulary_key_cache_ttl = 其提示词的缓存时长。
vocabulary_key_matcher = hook 针对哪些工具运行，如 `Edit|Write`。省略则针对所有工具。
vocabulary_key_hooks = 处理程序列表，每项都要有 `type`。
vocabulary_only_documented = 依据官方手册，我们未实测。
vocabulary_paragraphs =
    { $above }

    { $below }
vocabulary_handler_needs = 需要 { $keys }。
vocabulary_one_of = 可选值：{ $choices }。
vocabulary_model_id = 固定为此版本，即使 `{ $alias }` 改指新模型也不变。
vocabulary_foreground_tool = 后台运行时不可用。
vocabulary_server_tools = MCP 服务器 `{ $server }` 的所有工具。
vocabulary_server_tool = MCP 服务器 `{ $server }` 的一个工具。
vocabulary_bundled_skill = Claude Code 自带的技能。
vocabulary_skill = `{ $file }` 中的技能。
vocabulary_handler_type = 处理程序的类型。
vocabulary_server = 此会话的一个 MCP 服务器。无论 `tools` 怎么写，代理都会获得它的工具。
vocabulary_ignored_field = 在此处不起作用：{ $why }。
vocabulary_alias_since = 默认为 `{ $id }`。自 { $first } 起一直指向该模型。
vocabulary_alias = 默认为 `{ $id }`。
vocabulary_skill_withheld = 不会预加载：{ $why }。
vocabulary_handler_key = 使用 `type: { $kind }` 时必填。
vocabulary_shortened = { $start }…
vocabulary_config_claude_code = 检查时所依据的 Claude Code 版本。
vocabulary_config_args = 团队启动 Claude Code 时使用的标志。
vocabulary_config_own_fields = 你自己的工具从代理的 frontmatter 中读取的键。任何规则都不会报告它们。
vocabulary_config_ignore = 要屏蔽的规则。
vocabulary_config_expect = 必须始终成立的预期，供 `whichagent test` 检查。
vocabulary_ignore_rule = 要屏蔽的规则的 ID。
vocabulary_ignore_paths = 在哪些位置屏蔽，从此文件所在的文件夹算起。默认为所有位置。
vocabulary_for_the_reader = 写给读者的一句话。
vocabulary_expect_agent = 要判定的代理，或名称和匹配模式的列表。省略则判定会话。
vocabulary_expect_call = 要判定的调用。
vocabulary_expect_release = 判定时所依据的 Claude Code 版本。
vocabulary_expect_expect = 必须全部成立的各项事实。
vocabulary_setting_hooks = 在各个事件（如 `PreToolUse`）发生时运行的 hook。
