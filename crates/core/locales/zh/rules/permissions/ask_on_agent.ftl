ask_on_agent_summary = ask 规则指定了某个代理，但 Claude Code 启动该代理时并不询问。
ask_on_agent_explanation =
    `Agent(name)` 只在 `deny` 下有效。写在 `ask` 下虽会被接受，却从不起作用。要在每次启动前都询问，
    请在 `ask` 下写不带括号的 `Agent`。针对调用参数的规则也会询问，
    如 `Agent(subagent_type:name)` 或 `Agent(model:opus)`。
ask_on_agent_never_asks = { $rule } 永远不会询问，因为代理名称只在 deny 规则中有效
ask_on_agent_write_or_deny = 应写成 { $rule }，或把该规则移到 `deny`
