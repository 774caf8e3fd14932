unused_ignore_summary = `whichagent.toml` 中的忽略项或 `whichagent-ignore` 注释没有屏蔽任何问题。
unused_ignore_explanation =
    要么问题已经解决，要么忽略项写错了规则或位置。请移除它，以免日后掩盖新问题。
    如果注释改变了 Claude Code 读取文件的结果（例如写在 `|` 块中），它同样不会屏蔽任何问题。
unused_ignore_no_problem = 此处没有屏蔽任何问题，因为 { $rule } 在其适用范围内没有发现问题
unused_ignore_remove = 移除它
unused_ignore_no_rule = 此处没有屏蔽任何问题，因为不存在规则 { $rule }
unused_ignore_write_id = 写上随问题显示的 ID，如 `unknown-model`
unused_ignore_harmful = 此注释不会屏蔽任何问题，因为它改变了 Claude Code 读取文件的结果
unused_ignore_own_line = 把它单独写在字段上方的一行，不缩进，也不含 `---`
