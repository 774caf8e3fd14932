denied_agent_summary = 代理能加载，但被 deny 规则隐藏了。
denied_agent_explanation =
    deny 规则 `Agent(name)` 或 `Task(name)` 会对 Claude 隐藏名称完全一致的代理，对它的调用也会被拒绝。
    规则可以写在任何设置文件或 `--disallowedTools` 中。Claude Code 会合并应用所有文件的 deny 规则，
    因此其他文件中的 allow 规则无法恢复该代理。
denied_agent_by_rule = 此代理无法被调用：{ $rule } 拒绝了它
denied_agent_rule_label = 该规则
