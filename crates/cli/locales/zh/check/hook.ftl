hook_unreadable_input = 标准输入不是 Claude Code 传给 hook 的 JSON
hook_found =
    whichagent 可预测 Claude Code 如何读取其配置。此次改动后，它在 `{ $file }` 中发现了 { $count } 个新问题。
    错误表示有内容无法加载，警告表示实际行为与所写不符，提示则是建议。
hook_more = `whichagent check` 会列出其余 { $count } 个。
