unknown_tool_summary = `tools` 或 `disallowedTools` 中的某一项不是工具名称。
unknown_tool_explanation =
    工具名称必须完全一致，包括大小写。Claude Code 会忽略其他名称，而且不会告知你。写在 `tools` 中，代理就得不到该工具；
    写在 `disallowedTools` 中，代理就会保留你想移除的工具。`git` 之类的程序不是工具，代理通过 Bash 运行它们。

    对于其他助手的工具名称，修复时会换成功能相同的工具；如果代理原本能查看文件，还会加上 `Read`。
    没有对应工具的名称会留在列表中，并持续报告，直到你替换或移除它。
unknown_tool_not_tools = { $names } 不是 Claude Code 的工具，因此会被忽略
unknown_tool_needless = 列表中已有承担这项功能的工具
unknown_tool_fix_remove = 移除
unknown_tool_omit_list = 没有 `tools` 的代理拥有所有工具
unknown_tool_empty_list = 空列表请写作 `[]`
unknown_tool_mcp_or_program = MCP 工具写作 `mcp__server__tool`，程序则通过 `Bash` 运行
unknown_tool_keeps = { $entry } 不是工具，因此代理仍拥有 { $tool }
unknown_tool_does_nothing = { $disallows ->
    [true] { $entry } 不是工具，因此什么也不会移除
   *[false] { $entry } 不是工具，因此什么也不会授予
}
unknown_tool_match_exactly = 名称必须完全一致：请写作 `{ $tool }`
unknown_tool_foreign_needless = 这些是其他助手的工具名称，列表中已有承担相应功能的工具
unknown_tool_foreign_nearest = 这些是其他助手的工具名称，这里最接近的是 { $tools }
unknown_tool_fix_translate = 改用 Claude Code 的工具
