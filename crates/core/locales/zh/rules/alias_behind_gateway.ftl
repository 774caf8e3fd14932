alias_behind_gateway_summary = 别名会把 Claude 的模型 ID 发给使用自有模型的网关。
alias_behind_gateway_explanation =
    `ANTHROPIC_MODEL` 只决定主对话的模型。`opus` 这样的别名仍指向 Claude 模型，
    其 ID 会发往 `ANTHROPIC_BASE_URL` 指定的地址。如果网关不识别该 ID，代理就会失败。每个别名都有对应的变量，
    如 `ANTHROPIC_DEFAULT_OPUS_MODEL`，用来指定实际发送什么。
alias_behind_gateway_sends = 未设置 `{ $variable }`，因此 { $alias } 会把 Claude 的 ID { $id } 发给你的网关
alias_behind_gateway_help = 把 `{ $variable }` 设为网关提供的模型，或在此处写 `inherit`
