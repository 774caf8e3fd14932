unknown_tool_summary = An entry of `tools` or `disallowedTools` is not the name of a tool.
unknown_tool_explanation =
    A tool's name must match exactly, with the same capitals. Claude Code ignores any other name, and does not tell you.
    In `tools`, the agent then does not get that tool. In `disallowedTools`, it keeps the tool that you meant to take
    away. Programs such as `git` are not tools: the agent runs them with Bash.

    The fix for another assistant's names writes the tools that do the same work, with `Read` if the agent could see
    files. A name that has no counterpart stays in the list, and is reported until you replace or remove it.
