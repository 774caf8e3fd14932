broad_allow_behind_tools_summary =
    An agent's `tools` seems to limit its commands, while an allow rule lets it run others without asking.
broad_allow_behind_tools_explanation =
    `Bash(git diff *)` in `tools` gives the agent all of Bash, and the session's permission rules then decide each
    command. With `Bash(git *)` under `allow`, that agent can push without a prompt. Allow rules hold for every agent of
    the session alike.
