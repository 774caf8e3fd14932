named_in_tools = `{ $agent }` 的 `tools` 列表
