often_said_title = Often said, and what really happens
often_said_explanation =
    Articles, and sometimes the manual, describe subagents in ways that Claude Code 2.1.358 does not bear out. Each
    answer below comes from running the real program and recording what it did. Many of these claims were once true, and
    the answer then says until when.

often_said_plugin_priority = Plugin agents have the lowest priority
often_said_plugin_priority_explanation =
    They do not compete with a project's or a user's agents. An agent `reviewer` in the plugin `kit` is named
    `kit:reviewer`, so it stands beside your own `reviewer` and neither hides the other. A call must use the full name:
    the short one does not reach a plugin's agent, although it does after `--agent`.

often_said_explore_on_haiku = Explore runs on Haiku
often_said_explore_on_haiku_explanation =
    Explore takes the session's model, which is Opus unless you chose another, and it ignores
    `CLAUDE_CODE_SUBAGENT_MODEL`. For a cheaper one, define your own agent named `Explore` with `model: haiku`. Yours
    replaces the built-in whole, so give it a `tools` list too, or it can write.

    This was true until 2.1.197.

often_said_explore_read_only = Explore is read-only
often_said_explore_read_only_explanation =
    Explore and Plan lack Write, Edit and NotebookEdit, but they have Bash, and a shell command can change any file.
    Their prompts and your permission rules hold them back; their tools do not.

often_said_background = `background` is false by default
often_said_background_explanation =
    An agent that the main conversation calls runs in the background unless the call asks for the foreground, and in a
    terminal even that request is ignored unless `CLAUDE_CODE_FORK_SUBAGENT=0` is set. `background: false` changes
    nothing. It matters because a background agent keeps fewer tools.

    This was true until 2.1.197. In a terminal, a call could ask for the foreground until 2.1.231.

often_said_invalid_yaml = A file with invalid YAML is skipped
often_said_invalid_yaml_explanation =
    Claude Code first tries to repair it, by quoting values that hold special characters. So `description: Use when:
    tests fail` loads, though strict YAML tools refuse it. The repair touches other lines too: `model: haiku # cheap`
    then names a model `haiku # cheap`. In a plugin even a file beyond repair loads, under its file name and with every
    tool.

    This was true of most such files with Windows line ends until 2.1.332.

often_said_names = Names are lower case with hyphens
often_said_names_explanation =
    That is a convention. Capitals, spaces, dots and any script all load. A name fails only if it is not a string, is
    empty or longer than 256 characters, starts with `-`, or holds a colon. A plugin has rules of its own.

    A colon was allowed until 2.1.217, and any length until 2.1.291.

often_said_four_tools = `tools: Read, Grep, Glob, Bash` gives four tools
often_said_four_tools_explanation =
    It gives Read and Bash. Where Bash is present it does the searching, and Grep and Glob are left out unless the
    session's flags name them. An agent that lists them without Bash does get them.

often_said_bare = `--bare` with `--agents` makes a minimal team
often_said_bare_explanation =
    `--bare` leaves the session without the Agent tool, so nothing can be delegated. A definition from `--agents` is
    then of use only to run the main conversation, with `--agent`.

often_said_specifier = `Bash(git diff *)` in `tools` allows only that command
often_said_specifier_explanation =
    The part in parentheses is not a limit there: the agent gets Bash. In `disallowedTools` it cuts the other way, and
    `Bash(git push *)` takes all of Bash. To limit commands, use permission rules or a `PreToolUse` hook.

often_said_no_nesting = A subagent cannot start subagents
often_said_no_nesting_explanation =
    It can, three levels deep, if it has the Agent tool, as every agent without a `tools` list does. A child does not
    inherit its parent's tool limits, so a read-only agent with Agent can write through a child.

    This was true in 2.1.217 and 2.1.218. From 2.1.197 until then, subagents nested five deep.

often_said_permission_mode = `permissionMode` sets the agent's permission mode
often_said_permission_mode_explanation =
    Only under a parent in `default` or `dontAsk`. Under `acceptEdits`, `bypassPermissions` or `plan` the parent's mode
    holds. The manual says the same of `auto`, in which a terminal session starts. The field never grants
    `bypassPermissions`, and a plugin's agent cannot set it at all.

    Until 2.1.266 the field did grant `bypassPermissions`, and a terminal started in `default`, so it was mostly true.

often_said_subagent_model = `CLAUDE_CODE_SUBAGENT_MODEL` overrides every agent's model
often_said_subagent_model_explanation =
    It only sets the model of agents whose file and call name none. Add `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1` to override
    those too.

    This was true until 2.1.250.

often_said_extends = A project's agent extends a personal one of the same name
often_said_extends_explanation =
    Nothing merges. The winner is taken whole, and a field that it leaves out takes its default, not the loser's value.
    A file that fails to load hides nothing, so the next definition runs in its place. The exception is a file under
    `node_modules`, which is never offered and still takes its name.
