place_unknown = { $kind ->
    [key] `{ $given }` 不是已知的键
    [platform] `{ $given }` 不是已知的平台
    [session_fact] `{ $given }` 不是已知的会话属性（未指定 `agent`）
    [agent_fact] `{ $given }` 不是已知的代理属性
   *[value] `{ $given }` 不是已知的值
}；请从以下各项中选择：{ $known }
place_missing = 缺少 `{ $key }`
place_too_many_items = 超出了每个列表 { $limit } 项的上限
place_text_too_long = 超出了每段文本 { $limit } 字节的上限
place_newer_version = 格式版本 { $version } 需要更新的 whichagent
place_not_a_map = 此处必须是键值对
place_not_a_list = 此处必须是列表
place_blank = 此处为空，但必须是文本
place_not_text = 此处必须是文本；如果含有 `: `，或以 `[`、`{"{"}` 开头，请加引号
place_not_a_number = 此处必须是整数
place_no_version = 缺少 `version: 1`
place_version_zero = 此处必须是 1
