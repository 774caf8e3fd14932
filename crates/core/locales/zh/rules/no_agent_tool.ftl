no_agent_tool_summary = 会话没有 Agent 工具，因此无法调用任何子代理。
no_agent_tool_explanation =
    Claude 通过 Agent 工具调用子代理。使用 `--bare`、`--tools` 列表中没有它，或存在 deny 规则 `Agent` 时，
    会话就没有该工具。代理仍会加载，但只能通过 `--agent` 用来运行整个会话。这样的代理要调用子代理，
    自己的 `tools` 中必须有 Agent。
no_agent_tool_nothing_calls = { $origin } 使会话没有 Agent 工具，因此无法调用 { $agents }
