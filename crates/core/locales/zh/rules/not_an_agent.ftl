not_an_agent_summary = 代理文件夹中有 README 或其他文档。
not_an_agent_explanation =
    在项目或用户文件夹中这并无害处，因为 Claude Code 会跳过它。但在插件中，`agents` 里的每个 `.md` 文件都会加载，
    于是 README 会变成一个带占位描述、拥有所有工具的代理。请把它放在 `agents` 之外，
    或在 `plugin.json` 中列出真正的代理。
not_an_agent_loads = 此文档会被加载为代理 { $name }，并拥有所有工具
not_an_agent_move_out = 插件会加载 `agents` 中的每个 `.md` 文件，请把它移出该文件夹
not_an_agent_skipped = 此文档不是代理，Claude Code 会跳过它
not_an_agent_own_file = 要使用其中展示的代理，请把那部分单独存为一个文件
not_an_agent_add_frontmatter = 如果它本应是代理，请在开头的两行 `---` 之间写上 `name` 和 `description`
