unknown_agent_summary = 设置或 deny 规则指定了不存在的代理。
unknown_agent_explanation =
    deny 规则中的代理名称必须完全一致，包括大小写。插件代理须用全名 `plugin:name`。写法稍有不同，
    Claude 就仍能调用该代理。如果 `agent` 设置指定了不存在的代理，会话就按普通会话运行。
unknown_agent_not_denied = 此规则不会拒绝 { $agent }，因为名称必须完全一致
unknown_agent_write = 应写成 { $rule }
unknown_agent_no_main_agent = 没有加载名为 { $name } 的代理，因此会话不以任何代理的身份运行
