shell_too_long = the command is past the limit of { $limit } KiB
shell_too_complex = the command is too complex for whichagent to read
shell_open_quote = a quote is not closed
shell_open_heredoc = a heredoc has no closing line
shell_syntax = the command is not valid shell syntax
