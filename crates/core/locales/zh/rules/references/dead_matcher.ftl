dead_matcher_summary = hook 的匹配器不匹配任何工具或代理，因此该 hook 永远不会触发。
dead_matcher_explanation =
    匹配器只与名称比较：通常是工具名称，对 `SubagentStart` 和 `SubagentStop` 则是代理名称。如果它只含字母、数字、`_`、
    `-` 和空格，并用 `|` 或 `,` 分隔各名称，那么每个名称都必须完全一致。只要含有其他字符，它就是正则表达式，
    可以只匹配名称的一部分。

    插件代理名为 `plugin:name`，因此 `critic` 和 `^critic$` 匹配不到，`critic$` 则可以。
    要匹配某个 MCP 服务器的所有工具，请写 `mcp__server__.*`。要按命令或路径判断，请在 `matcher` 中写工具名称，
    再把 `Bash(git push *)` 这样的权限规则写在 hook 的 `if` 中。
dead_matcher_write_name = 把匹配器写成 { $tool }，条件写在 hook 的 `if` 中
dead_matcher_write_pattern = 用 `|` 分隔名称，用 `.*` 表示任意文本；路径应写在 `if` 中
