long_description_cost = 这段描述会使主对话的每个请求增加约 { $tokens } 个 token
