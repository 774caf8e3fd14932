first_agent_needs_name = 请给代理起个名字
first_agent_needs_job = 请说明代理负责什么
first_agent_needs_occasion = 请说明 Claude 应在何时使用该代理
first_agent_needs_model = 请选择一个模型
first_agent_renamed = 已有代理名为 `{ $wanted }`，因此这个代理命名为 `{ $name }`。
