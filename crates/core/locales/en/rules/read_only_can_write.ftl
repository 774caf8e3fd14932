read_only_can_write_summary = An agent says that it is read-only, and has tools that write.
read_only_can_write_explanation =
    Saying so in the description or the prompt does not stop an agent from writing. Only its tools do. Without a `tools`
    list an agent has Write and Edit. With Bash it can also change any file, as the built-in Explore can. Bash alone is
    only a hint here, because it is often intended.

# $writers are tools that write files, and $runners are tools that run commands.
read_only_can_write_writes_and_runs =
    this agent says that it is read-only, but has { $writers }, and can also change files through { $runners }
read_only_can_write_writes = this agent says that it is read-only, but has { $writers }
read_only_can_write_runs = this agent says that it is read-only, but can change files through { $runners }
# The label of a related place.
read_only_can_write_claim = it says so here
read_only_can_write_leave_out = { $count ->
    [one] leave { $tools } out, or guard it with a `PreToolUse` hook
   *[other] leave { $tools } out, or guard them with a `PreToolUse` hook
}
read_only_can_write_remove_memory = remove `memory`, which adds them
read_only_can_write_take_out = take them out of `tools`
read_only_can_write_fix_remove = Remove them
read_only_can_write_disallow = { $count ->
    [one] add it to `disallowedTools`
   *[other] add them to `disallowedTools`
}
read_only_can_write_fix_disallow = Disallow { $tools } too
read_only_can_write_list_tools = list what it needs, such as `tools: Read, Grep, Glob`
read_only_can_write_fix_only_readers = Give it only tools that read
read_only_can_write_by_skill =
    this agent says that it is read-only, but a command in the skill { $skill } runs at each launch, and may write
