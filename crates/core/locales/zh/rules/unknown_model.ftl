unknown_model_summary = 模型名称既不是别名，也不是模型 ID。
unknown_model_explanation =
    Claude Code 不检查该名称。只要不是别名，就会原样发给 API；除非你的网关识别这个名称，否则代理会失败。
    `default` 也不例外。请写 `haiku`、`sonnet`、`opus`、`fable`、`inherit`，或 `claude-sonnet-5-6` 这样的完整模型 ID。
    如果 `ANTHROPIC_BASE_URL` 指向网关，则只报告拼错的别名。
unknown_model_sent_as_is = { $name } 不是我们已知的模型，会原样发给 API
unknown_model_write_alias = 写 `haiku`、`sonnet`、`opus` 等别名，或写 `inherit`，或写完整的模型 ID
unknown_model_write_alias_for_session = 写 `haiku`、`sonnet`、`opus` 等别名，或写完整的模型 ID
