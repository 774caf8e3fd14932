broken_call_summary = A command, a skill, a prompt or an instruction file calls an agent by a name that finds nobody.
broken_call_explanation =
    Claude passes the name after `subagent_type` or `@agent-` to the Agent tool, and Claude Code refuses a call that
    finds no agent. Claude may then choose another agent, or do the work itself.

    Case, spaces, `-` and `_` do not matter in a call. A plugin's agent needs its full name, `plugin:name`, even inside
    its own plugin. An agent goes by its `name` field, and not by the name of its file.

    A sentence such as "use the **note-finder** agent" is a call too. There, Claude supplies a plugin's name itself.

    A name that may be defined outside the files given is not checked, which is only a hint.

broken_call_more = from here on, Claude Code refuses { $count ->
    [one] { $count } more call
   *[other] { $count } more calls
} of this file
broken_call_not_checked = not checked: no agent among these files goes by { $names }
broken_call_add_files = add the files or plugins that define it, to have it checked
