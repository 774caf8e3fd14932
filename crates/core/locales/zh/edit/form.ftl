form_bad_variable = 变量应写作 `NAME=value`，名称中只能有字母、数字和 `_`
form_two_variables = `{ $first }` 和 `{ $second }` 是两个变量，请逐个添加；如果只是一个变量，请给值加引号
form_server_without_name = 请先写服务器名称，如 `github=get_issue`
form_server_with_prefix = Claude Code 会自动加上 `mcp__`，只需写 `{ $server }`
form_tool_for_server = `{ $name }` 是工具的全名，请写作 `{ $server }={ $tool }`
form_full_tool_name = `{ $name }` 是工具的全名，只需写 `{ $tool }`
form_bad_folder = 工作目录是此工作区内的路径，如 `project` 或 `project/web`，而不是你磁盘上的路径
form_empty_folder = 此工作区在 { $folder } 中没有文件，请检查拼写。
form_folder_outside_project =
    此工作区在 `{ $folder }` 中没有文件，而且它位于项目之外，因此不会读取项目的代理。如果指的是项目内的文件夹，
    请写 `project/{ $folder }`。
form_joined_flags = whichagent 无法识别 `{ $flag }` 这样连写的标志，请写作 `{ $apart }`。
form_unknown_flag = whichagent 不识别标志 `{ $flag }`。
form_variable_among_flags = `{ $name }=…` 在此处会被当作提示词，请在“变量”下添加。
