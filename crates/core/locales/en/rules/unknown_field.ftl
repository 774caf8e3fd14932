unknown_field_summary = A key seems meant for Claude Code but is not a field of a subagent, so it is ignored.
unknown_field_explanation =
    Claude Code ignores any key that it does not know, and does not tell you. Capitals matter. If you write `Tools`, or
    `allowed-tools` as skills do, the agent has no `tools` field, and so it gets every tool.

unknown_field_not_fields = { $count ->
    [one] { $keys } is not a field of a subagent, so it is ignored
   *[other] { $keys } are not fields of a subagent, so they are ignored
}
unknown_field_use_fields_or_prompt =
    to limit the agent, use `tools` or `disallowedTools`; to tell it something, write that in the prompt
unknown_field_ignored = { $key } is ignored
unknown_field_gets_every_tool = { $key } is ignored, so this agent gets every tool
unknown_field_keeps_tools = { $key } is ignored, so this agent keeps these tools
unknown_field_real_name = subagents call this field `{ $field }`
# "There" is in that field.
unknown_field_real_name_with_idle_entries = subagents call this field `{ $field }`; there { $count ->
    [one] { $entries } grants nothing, so the agent loses what it stands for
   *[other] { $entries } grant nothing, so the agent loses what they stand for
}
unknown_field_say_it_there = only `{ $field }` counts, so say it there
