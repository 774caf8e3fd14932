unknown_tool_summary = An entry of `tools` or `disallowedTools` is not the name of a tool.
unknown_tool_explanation =
    A tool's name must match exactly, with the same capitals. Claude Code ignores any other name, and does not tell you.
    In `tools`, the agent then does not get that tool. In `disallowedTools`, it keeps the tool that you meant to take
    away. Programs such as `git` are not tools: the agent runs them with Bash.

    The fix for another assistant's names writes the tools that do the same work, with `Read` if the agent could see
    files. A name that has no counterpart stays in the list, and is reported until you replace or remove it.

unknown_tool_not_tools = { $count ->
    [one] { $names } is not a tool of Claude Code, so it is ignored
   *[other] { $names } are not tools of Claude Code, so they are ignored
}
unknown_tool_needless = the list already has the tool that does this work
unknown_tool_fix_remove = { $count ->
    [one] Remove it
   *[other] Remove them
}
unknown_tool_omit_list = an agent without `tools` has every tool
unknown_tool_empty_list = for an empty list, write `[]`
unknown_tool_mcp_or_program = an MCP tool is written `mcp__server__tool`, and programs are run with `Bash`
unknown_tool_keeps = { $entry } is not a tool, so the agent keeps { $tool }
# $disallows is whether the entry is in `disallowedTools`, and not in `tools`.
unknown_tool_does_nothing = { $disallows ->
    [true] { $entry } is not a tool, so it removes nothing
   *[false] { $entry } is not a tool, so it grants nothing
}
unknown_tool_match_exactly = names must match exactly: write `{ $tool }`
unknown_tool_foreign_needless =
    these names are another assistant's, and the list already has the tools that do their work
unknown_tool_foreign_nearest = these names are another assistant's; { $count ->
    [one] the nearest here is { $tools }
   *[other] the nearest here are { $tools }
}
unknown_tool_fix_translate = Use Claude Code's tools
