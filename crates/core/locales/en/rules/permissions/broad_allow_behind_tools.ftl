broad_allow_behind_tools_summary =
    An agent's `tools` seems to limit its commands, while an allow rule lets it run others without asking.
broad_allow_behind_tools_explanation =
    `Bash(git diff *)` in `tools` gives the agent all of Bash, and the session's permission rules then decide each
    command. With `Bash(git *)` under `allow`, that agent can push without a prompt. Allow rules hold for every agent of
    the session alike.

# $entry is an entry of `tools`, and $rule an allow rule.
broad_allow_behind_tools_runs_more = despite { $entry }, this agent can run whatever { $rule } allows, without asking
# The label of a related place.
broad_allow_behind_tools_allowed_here = this allows it
broad_allow_behind_tools_narrow = narrow the allow rule, or guard the agent with a `PreToolUse` hook
