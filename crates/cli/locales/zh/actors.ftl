actors_main_conversation = 主对话
actors_main_conversation_as = 主对话（身份为 `{ $agent }`）
actors_agents = { $count } 个代理
actors_built_in = { $count } 个内置代理
actors_more = 另外 { $count } 个
