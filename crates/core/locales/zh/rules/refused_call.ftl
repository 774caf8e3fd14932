refused_call_summary = 此工作区尝试的某个调用会被 Claude Code 拒绝。
refused_call_explanation =
    Claude Code 先查找名称与调用完全一致的代理，再忽略大小写、空格、`-` 和 `_` 重试。如果找不到代理，或找到不止一个，
    调用就会被拒绝。插件代理必须用全名 `plugin:name` 调用。调用方没有 Agent 工具，或调用命中 deny 规则时，同样会被拒绝。
refused_call_refused = 对 { $name } 的调用会被拒绝：{ $refusal }
refused_call_cause = 原因在此
