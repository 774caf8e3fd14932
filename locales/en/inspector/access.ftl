# $try_a_tool is a link to that panel.
access_ask_about_one = To ask about one command or file, use { $try_a_tool }.
access_all_agents = All agents, the most powerful first
access_column_write = Write
access_column_run = Run
access_column_network = Network
access_column_mcp = MCP
access_column_delegate = Delegate
access_column_read = Read
access_level_classifier = if auto mode agrees
# The heading of a row. $capability is such as "run commands".
access_capability = { CAPITAL($capability) }
access_rules = { $count } { $count ->
    [one] rule
   *[other] rules
}
access_hooks = { $count } { $count ->
    [one] hook
   *[other] hooks
}
access_only_first_shown = Only the first { $count } are shown.
access_hooks_off = Its own hooks do not run, because { $why }. So they guard nothing.
access_no_agent = This session can call no agent.
access_table_note = A dash means never. A line such as "by Bash" names a way round: a command can write files and reach
    the network, and a child is not held to its parent's tools.
access_means_freely = Nobody is asked. Only a deny rule, an ask rule or a hook can stop it.
access_means_classifier = Nobody is asked. In `auto` mode a classifier judges each use.
access_means_only_these = What an allow rule, a hook or a skill names runs without asking.
access_means_after_asking = A terminal shows a prompt. With `claude -p` the use fails.
access_means_unknown = A hook, an MCP tool or a setting that whichagent does not know may let it happen.
access_means_only_exempt = All is refused but what needs no approval, such as a command that only reads.
access_read_only = read-only
access_says_read_only = says read-only, but can write
access_inherits = inherits the session's tools
access_may_write = may be able to write
access_never = never
access_by_tool = by { $tool }
access_by_child = by a child
access_by_hook = by its hook
access_by_memory = by memory
access_by_server = by its server
access_by_skill = by a skill
