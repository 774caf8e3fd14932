command_agents_left_out = 会话自己的 `--agents` 不是 JSON 对象，因此已略去。
command_replaces_namesake = 此文件取代了 `--agents` 中的 `{ $name }`。
command_misnamed_variables = 已略去 { $names }，因为没有 shell 接受这样的变量名。
command_shell_fills_in = 你的 shell 会展开 { $words }。
command_shell_runs = 你的 shell 还会运行 { $commands } 来填入值，请先看清其内容。
command_powershell_does_not_fill_in = PowerShell 不会展开 { $words }，请在该处直接写入值。
command_change_paths = 请把 { $paths } 改为你磁盘上的实际位置。
command_only_flags = 此处只能写标志和提示词；作为文本的 `|`、`<` 或 `>` 请加引号
