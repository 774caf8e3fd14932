## Short labels for why tools come or go.

tool_cause_not_in_session = left out of the session
tool_cause_denied = denied
tool_cause_bash_searches = Bash does the searching
tool_cause_goes_with_bash = goes with Bash
tool_cause_main_only = never for a subagent
tool_cause_depth_limit = at the depth limit
tool_cause_plan_mode = for plan mode
tool_cause_background = not in the background
tool_cause_not_listed = not in `tools`
tool_cause_memory = added by `memory`
tool_cause_server = added by `mcpServers`
tool_cause_disallowed = in `disallowedTools`
tool_cause_search_without_bash = listed, with no Bash to search
tool_cause_not_for_teammates = not for teammates
tool_cause_teamwork = added for teamwork
