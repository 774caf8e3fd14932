list_legend = TOKEN：描述（每次请求都会携带）+ 提示词。权限：见下方对应的行。
list_no_agents = 此会话只有内置代理。`whichagent list PATH` 可列出某个插件或文件夹中的代理。
list_built_in_folded = `--all` 还会列出 { $count } 个内置代理。
list_offered = 主对话可以使用 { $count } 个代理。`whichagent explain NAME` 可说明原因。
list_name_heading = 名称
list_scope_heading = 作用域
list_status_heading = 状态
list_model_heading = 模型
list_effort_heading = 工作量
list_turns_heading = 轮数
list_tokens_heading = TOKEN
list_access_heading = 权限
list_file_heading = 文件
list_installed_release = { $release }（已安装）
list_session = { $is_terminal ->
    [true] Claude Code { $release }，终端会话，模型为 { $model }，{ $mode } 模式
   *[false] Claude Code { $release }，`claude -p` 会话，模型为 { $model }，{ $mode } 模式
}
