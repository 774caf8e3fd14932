duplicate_field_summary = 某个键写了两次，只有最后一次有效。
duplicate_field_explanation =
    对于重复的键，Claude Code 取最后一个值，不会合并两个列表。请只保留一行，把需要的内容都写进去。
duplicate_field_ignored = { $count ->
    [1] 此处的 `{ $key }` 会被忽略，因为下文又写了这个键
   *[other] 有 { $count } 处 `{ $key }` 会被忽略，因为下文又写了这个键
}
duplicate_field_help = 只保留一个
duplicate_field_last_label = 以此处为准
duplicate_field_remove = 移除被忽略的项
