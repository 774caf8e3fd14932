overview_title = Overview
overview_totals = How the agents run
overview_list_only_these = List only these
overview_problems_by_rule = Problems by rule
# This and the next two stand beside a number of agents.
overview_run_as_written = run as written
overview_run_otherwise = run, but not as written
overview_never_run = never run
overview_column_agent = Agent
overview_column_runs = Runs
overview_column_scope = Scope
overview_column_model = Model
overview_column_effort = Effort
overview_column_turn_limit = Turn limit
overview_column_access = Access
overview_column_description_tokens = Description tokens
overview_column_prompt_tokens = Prompt tokens
overview_column_file = File
overview_agents = Agents
overview_filter = Filter agents
overview_filter_placeholder = Filter by any column
overview_export = Export CSV
overview_agent_count = { $count } { $count ->
    [one] agent
   *[other] agents
}
overview_table_note = Model, effort and access are those of a plain call in this session. Tokens are estimates.
overview_show_more = Show more of the other { $count }
