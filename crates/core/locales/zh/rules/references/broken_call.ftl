broken_call_summary = 命令、技能、提示词或指令文件调用代理时，所用的名称找不到任何代理。
broken_call_explanation =
    Claude 会把 `subagent_type` 或 `@agent-` 之后的名称传给 Agent 工具；找不到代理的调用会被 Claude Code 拒绝。
    随后 Claude 可能改选其他代理，也可能自己动手。

    调用时不区分大小写，空格、`-` 和 `_` 也不影响匹配。插件代理必须用全名 `plugin:name`，即使在它自己的插件内也是如此。
    代理以 `name` 字段为准，与文件名无关。

    “调用 **note-finder** 子代理”这样的句子也算调用。这种情况下，Claude 会自行补上插件名称。

    可能定义在所提供文件之外的名称不作检查，仅列为提示。
broken_call_more = 从此处起，此文件中还有 { $count } 个调用会被 Claude Code 拒绝
broken_call_not_checked = 未检查：这些文件中没有名为 { $names } 的代理
broken_call_add_files = 如需检查，请添加定义它的文件或插件
