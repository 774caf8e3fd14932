unknown_agent_summary = A setting or a deny rule names an agent that does not exist.
unknown_agent_explanation =
    A deny rule needs the exact name of the agent, with the same capitals. For a plugin's agent that is the full
    `plugin:name`. With any other spelling, Claude can still call the agent. When the `agent` setting names an agent
    that does not exist, the session runs as an ordinary one.

unknown_agent_not_denied = this rule does not deny { $agent }, because names must match exactly
unknown_agent_write = write { $rule }
unknown_agent_no_main_agent = the session runs without an agent, because none named { $name } loads
