no_agent_tool_summary = The session has no Agent tool, so no subagent can be called.
no_agent_tool_explanation =
    Claude calls subagents with the Agent tool. The session does not have that tool under `--bare`, with a `--tools`
    list that leaves it out, or with the deny rule `Agent`. Agents still load, but you can use one only to run the whole
    session, with `--agent`. Such an agent needs Agent in its own `tools` to call subagents.

# $origin names a flag, a variable, a setting or a rule.
no_agent_tool_nothing_calls = { $origin } leaves the session no Agent tool, so nothing can call { $agents }
