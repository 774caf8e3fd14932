agent_foreground_on_request = 调用方要求时，它在前台运行。
agent_foreground_always = 它始终在前台运行，原因：{ $origin }。
agent_foreground_needs_variable = 在终端中，只有设置了 `{ $variable }=0`，调用才能要求前台运行。
agent_foreground_never = 任何调用都无法让它在前台运行，原因：{ $origin }。
