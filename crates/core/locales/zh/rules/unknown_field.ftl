unknown_field_summary = 某个键看起来是写给 Claude Code 的，却不是子代理的字段，因此会被忽略。
unknown_field_explanation =
    Claude Code 会忽略所有不识别的键，而且不会告知你。键区分大小写。如果写成 `Tools`，或像技能那样写成 `allowed-tools`，
    代理就没有 `tools` 字段，因而会获得所有工具。
unknown_field_not_fields = { $keys } 不是子代理的字段，因此会被忽略
unknown_field_use_fields_or_prompt = 要限制代理，请使用 `tools` 或 `disallowedTools`；要告诉它什么，请写进提示词
unknown_field_ignored = { $key } 会被忽略
unknown_field_gets_every_tool = { $key } 会被忽略，因此此代理会获得所有工具
unknown_field_keeps_tools = { $key } 会被忽略，因此此代理仍拥有这些工具
unknown_field_real_name = 在子代理中，此字段叫作 `{ $field }`
unknown_field_real_name_with_idle_entries =
    在子代理中，此字段叫作 `{ $field }`；{ $entries } 写在其中不会授予任何工具，代理会因此失去相应的能力
unknown_field_say_it_there = 只有 `{ $field }` 有效，请写在那里
