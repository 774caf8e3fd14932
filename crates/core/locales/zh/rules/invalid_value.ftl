invalid_value_summary = 某个字段的值会被 Claude Code 忽略或误读。
invalid_value_explanation =
    Claude Code 会忽略值有误的字段，就像没写一样运行代理。大多数值区分大小写。`yes` 和 `on` 不等于 `true`。
    数字只读到第一个字母之前，因此 `200k` 就是 200。
invalid_value_effort_number = `effort` 为数字时，不会发送任何工作量级别
invalid_value_turns_read_as = `maxTurns` 会被读作 { $number }
invalid_value_turns_help = 只写数字
invalid_value_experimental_key = { $key } 会被忽略
invalid_value_experimental_key_help = `experimental` 只有 `cacheTtl` 这一个键
invalid_value_blank = `{ $key }` 没有值，因此会被忽略
invalid_value_read_as = `{ $key }` 会被忽略，因为 { $value } 被读作 { $number }
invalid_value_wrong_kind = `{ $key }` 会被忽略，因为它是{ $kind }
invalid_value_not_taken = `{ $key }` 会被忽略，因为它不接受 { $value } 这个值
invalid_value_choice_help = 应写成 { $choices }
invalid_value_switch_help = 应写成 `true` 或 `false`
invalid_value_count_help = 用阿拉伯数字写一个不小于 { $least } 的整数
invalid_value_servers_help = 写成列表，各项为服务器名称或 `- name: {"{"}…{"}"}`
invalid_value_experimental_help = 写成映射，如 `{"{"} cacheTtl: 1h {"}"}`
invalid_value_text_help = 写成文本
invalid_value_item_dropped = 这是{ $kind }而不是名称，因此 `{ $key }` 会丢弃它
invalid_value_item_dropped_help = 只写名称，用半角逗号分隔
