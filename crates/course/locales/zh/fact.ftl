fact_launches = 能启动
fact_scope = { $is_so ->
    [true] 来自 { $name } 作用域
   *[false] 没有作用域
}
fact_tied = { $is_so ->
    [true] 与另一个文件并列
   *[false] 不与任何文件并列
}
fact_model = 使用 { $name }
fact_effort = { $is_so ->
    [true] 使用工作量级别 { $name }
   *[false] 没有工作量级别
}
fact_permission_mode = 处于 { $name } 模式
fact_background = { $is_so ->
    [true] 在后台运行
   *[false] 在前台运行
}
fact_worktree = { $is_so ->
    [true] 在 worktree 中运行
   *[false] 不在 worktree 中运行
}
fact_max_turns = { $is_so ->
    [true] 在 { $count } 轮后停止
   *[false] 没有轮数上限
}
fact_tools = { $is_so ->
    [true] 拥有 { $names }
   *[false] 没有 { $names }
}
fact_hooks = { $is_so ->
    [true] 有针对 { $names } 的 hook
   *[false] 没有针对 { $names } 的 hook
}
fact_history = { $is_so ->
    [true] 带有对话历史
   *[false] 启动时不带对话历史
}
fact_instructions = { $is_so ->
    [true] 会得到 { $names }
   *[false] 不会得到 { $names }
}
fact_git_status = { $is_so ->
    [true] 会得到 git 状态
   *[false] 不会得到 git 状态
}
fact_skills = { $is_so ->
    [true] 启动时带有技能 { $names }
   *[false] 启动时不带技能 { $names }
}
fact_memory = { $is_so ->
    [true] 有记忆
   *[false] 没有记忆
}
fact_description_tokens = { $is_so ->
    [true] 有一条 { $count } 个 token 的描述
   *[false] 没有描述
}
fact_prompt_length = { $is_so ->
    [true] 有一段 { $count } 个字符的提示词
   *[false] 没有自己的提示词
}
fact_prompt_words = { $is_so ->
    [true] 在提示词中写有 { $names }
   *[false] 在提示词中没有写 { $names }
}
fact_problems = { $is_so ->
    [true] 存在问题 { $names }
   *[false] 不存在问题 { $names }
}
fact_named_in = { $is_so ->
    [true] 在 { $names } 中被引用
   *[false] 未在 { $names } 中被引用
}
fact_starts = { $is_so ->
    [true] 能启动
   *[false] 无法启动
}
fact_terminal = { $is_so ->
    [true] 在终端中运行
   *[false] 在 `-p` 下运行
}
fact_agents = { $is_so ->
    [true] 可以使用 { $names }
   *[false] 无法使用 { $names }
}
fact_tokens_spent = 在描述上花费 { $count } 个 token
fact_errors = 有 { $count } 个错误
fact_warnings = 有 { $count } 个警告
