flags_about_agents = 用严格的 JSON 为此会话定义代理。
flags_about_agent = 以此代理的身份运行主对话。
flags_about_model = 会话的模型。
flags_about_effort = 工作量级别，仅对会话的模型有效。
flags_about_permission_mode = 会话的权限模式。
flags_about_dangerously_skip_permissions = 以 `bypassPermissions` 模式启动。
flags_about_tools = 会话只拥有这些内置工具。
flags_about_allowed_tools = 无需许可的工具。写上 Grep 或 Glob 中的任一个，两者都会与 Bash 并存。
flags_about_disallowed_tools = 此会话的 deny 规则。
flags_about_add_dir = 附加一个文件夹。若它不在受信任的项目内，其中的代理只能使用未被占用的名称。
flags_about_plugin_dir = 从文件夹加载插件。
flags_about_settings = 以 JSON 或文件形式提供的设置，优先级低于托管设置。
flags_about_setting_sources = 读取 `user`、`project` 和 `local` 中的哪些设置。
flags_about_disable_slash_commands = 关闭技能：没有 Skill 工具，也不预加载任何技能。
flags_about_strict_mcp_config = 除 `--mcp-config` 指定的以外，不使用任何 MCP 服务器。
flags_about_safe_mode = 丢弃所有自定义代理。
flags_about_bare = 最精简的会话，没有 Agent 工具。
flags_about_print = 不进入终端交互，只回答一次。简写为 `-p`。
flags_about_restricted =
    不读取你个人或项目的任何文件；移除能运行命令的工具和 WebFetch（除非 `--tools` 列出了它们）；
    并把文件工具限制在工作目录内。
