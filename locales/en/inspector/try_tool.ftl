try_tool_nothing_typed = Type a command, a path, an address, or a tool with its input, such as `Write(notes.txt)`. Nothing
    is run or fetched.
try_tool_input = Command, path or address
try_tool_mode = The session's mode
try_tool_mode_overruled = Something else overrules `{ $mode }`. The Session form says what.
try_tool_examples = Examples
try_tool_who = Who tries it
try_tool_beaten_rules = Rules that match too, but do not decide
try_tool_hooks = Hooks that would see it
try_tool_hooks_not_run = whichagent never runs a hook, so it cannot know their answer.
# Ends a list of agents' names.
try_tool_more_agents = and { $count } more
