allowed_tools_under_bypass_summary = 会话本就不请求任何许可，却指定了 `--allowedTools`。
allowed_tools_under_bypass_explanation =
    `--allowedTools` 列出的是可以不经询问运行的操作，它不会移除任何工具。在 `bypassPermissions` 模式下，
    一切操作都不经询问，因此列表之外的工具在所有代理中也照样能运行。`--tools` 会把会话限制为所列的工具，
    `--disallowedTools` 在此模式下也仍然有效。
allowed_tools_under_bypass_restricts_nothing =
    `--allowedTools` 在 `bypassPermissions` 模式下没有任何限制作用，未列出的工具照样能运行
allowed_tools_under_bypass_help = 用 `--tools` 列出仅需保留的工具，或用 `--disallowedTools` 列出要阻止的工具
allowed_tools_under_bypass_mode = 模式在此设置
