overridden_field_summary = 会话的某个标志、变量或设置覆盖了代理的字段。
overridden_field_explanation =
    `CLAUDE_CODE_SUBAGENT_MODEL_FORCE` 和 `availableModels` 设置会覆盖 `model`。
    `CLAUDE_CODE_EFFORT_LEVEL` 会覆盖 `effort`；在较旧的模型上或使用 `--agent` 时，`effort` 也不起作用。自动记忆关闭时，
    `memory` 不起作用。
overridden_field_replaced = `{ $field }` 未被采用（实际值：{ $value }）：{ $reason }
overridden_field_unused = `{ $field }` 未被采用：{ $reason }
overridden_field_winner = 实际以此处为准
