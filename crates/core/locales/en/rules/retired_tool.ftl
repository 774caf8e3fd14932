retired_tool_summary = A list names a tool that no longer exists.
retired_tool_explanation =
    LS, MultiEdit, NotebookRead and BashOutput no longer exist, and Claude Code ignores their names. That does no harm
    when the list also has the tool that replaced them. The old names Task, KillShell and KillBash still work.
