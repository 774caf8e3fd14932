actor_main = 主对话
actor_main_as = 主对话（身份为 { $agent }）
actor_every_tool = 所有工具
actor_hook = hook
