allowed_tools_under_bypass_summary = `--allowedTools` is given to a session that asks for no permission.
allowed_tools_under_bypass_explanation =
    `--allowedTools` names what may run without asking. It takes no tool away. In `bypassPermissions` mode everything
    runs without asking, so the tools that the list leaves out run too, in every agent. `--tools` limits the session to
    the tools that it names, and `--disallowedTools` holds in this mode as well.

allowed_tools_under_bypass_restricts_nothing =
    `--allowedTools` restricts nothing in `bypassPermissions` mode, so the tools that it leaves out run too
allowed_tools_under_bypass_help = name the only tools to have in `--tools`, or those to block in `--disallowedTools`
allowed_tools_under_bypass_mode = this sets the mode
