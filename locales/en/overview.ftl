overview_title = Overview
overview_totals = How the agents run
overview_list_only_these = List only these
overview_problems_by_rule = Problems by rule
# This and the next two stand beside a number of agents.
overview_run_as_written = { $count ->
    [one] runs as written
   *[other] run as written
}
overview_run_otherwise = { $count ->
    [one] runs, but not as written
   *[other] run, but not as written
}
overview_never_run = { $count ->
    [one] never runs
   *[other] never run
}
overview_column_agent = Agent
overview_column_runs = Runs
overview_column_scope = Scope
overview_column_model = Model
overview_column_effort = Effort
overview_column_turn_limit = Turn limit
# These five are narrow columns, which say how freely an agent can do each thing.
overview_column_write = Write
overview_column_run = Run
overview_column_network = Network
overview_column_mcp = MCP
overview_column_delegate = Delegate
overview_column_description_tokens = Description tokens
overview_column_prompt_tokens = Prompt tokens
overview_column_file = File
overview_column_why = Why not as written
overview_table = Table of agents
overview_agents = Agents
overview_filter = Filter agents
overview_filter_placeholder = Filter by any column
overview_export = Export CSV
overview_agent_count = { $count } { $count ->
    [one] agent
   *[other] agents
}
overview_table_note = Model, effort and access are those of a plain call in this session. A dash means never.
    Tokens are estimates.
overview_show_more = Show more of the other { $count }
overview_says_read_only = It says read-only, but can write.
overview_never = never

## One short word for each level of access, and what it means.

overview_level_freely = freely
overview_level_classifier = auto
overview_level_only_these = some
overview_level_after_asking = asks
overview_level_unknown = unknown
overview_level_only_exempt = little
overview_means_freely = Nobody is asked. Only a deny rule, an ask rule or a hook can stop it.
overview_means_classifier = Nobody is asked. In `auto` mode a classifier judges each use.
overview_means_only_these = What an allow rule, a hook or a skill names runs without asking.
overview_means_after_asking = A terminal shows a prompt. With `claude -p` the use fails.
overview_means_unknown = A hook, an MCP tool or a setting that whichagent does not know may let it happen.
overview_means_only_exempt = All is refused but what needs no approval, such as a command that only reads.
overview_means_caveat = Something could change this answer. The agent's Access tab says what.

## Under a level: the way round by which an agent gets it.

overview_by_tool = by { $tool }
overview_by_child = by a child
overview_by_hook = by its hook
overview_by_memory = by memory
overview_by_server = by its server
overview_by_skill = by a skill
