background_false_summary = `background: false` does not keep an agent in the foreground.
background_false_explanation =
    Subagents run in the background unless Claude asks for the foreground when it calls one. `background: false` only
    leaves that choice to Claude. In a terminal session Claude cannot ask for the foreground at all, unless
    `CLAUDE_CODE_FORK_SUBAGENT=0` is set.

background_false_changes_nothing = this agent still runs in the background: `false` changes nothing
background_false_help = `CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1` keeps every agent in the foreground
