session_form_see_call = 单次调用的模型、工作量级别和嵌套，请见“{ $link }”。
session_form_result = `{ $value }`，来源：{ $origin }
session_form_no_effort = 无
session_form_tools = { $count ->
    [0] 它的工具：无
   *[other] 它的工具：{ $tools }
}
session_form_try_a_call = 尝试调用
session_form_title = 会话
session_form_start = 从命令开始
session_form_kind = 会话类型
session_form_conversation = 主对话
session_form_flags = 标志
session_form_variables = 变量
session_form_servers = MCP 服务器
session_form_project = 项目
session_form_platform = 操作系统
session_form_not_given = 未指定
session_form_model = 模型
session_form_effort = 工作量
session_form_mode = 权限模式
session_form_agent = 以此代理身份运行
session_form_no_agent = 无
session_form_folder = 工作目录
session_form_terminal = 在终端中
session_form_terminal_about = 大多数人的用法。以 `{ $mode }` 模式启动。
session_form_print = 使用 `claude -p`
session_form_print_about = 脚本或 CI 中的用法。以 `{ $mode }` 模式启动。
session_form_git = 是 git 仓库
session_form_git_about = 从工作目录一直到仓库根目录 `project`，沿途读取代理。
session_form_trusted = 已受信任
session_form_trusted_about = 项目的 hook 和内联 MCP 服务器需要这一点。
session_form_complete = 这是完整配置
session_form_complete_about = 不在这里的技能、服务器或代理即视为不存在。不勾选则不作检查。
