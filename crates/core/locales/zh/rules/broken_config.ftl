broken_config_summary = `whichagent.toml` 有错误，因此 whichagent 不使用其中的任何内容。
broken_config_explanation =
    这是 whichagent 自己的文件，Claude Code 从不读取。它必须是有效的 TOML，且只能包含 `claude-code`、`args`、
    `own-fields`、`ignore` 和 `expect` 这几个键。修复之前，其中的版本、标志和忽略项都不生效。
broken_config_unused = whichagent 不使用此文件的任何内容：{ $error }
