shell_too_long = 命令超出了 { $limit } KiB 的上限
shell_too_complex = 命令过于复杂，whichagent 无法解析
shell_open_quote = 有引号未闭合
shell_open_heredoc = heredoc 缺少结束行
shell_syntax = 命令不符合 shell 语法
