often_said_title = 常见说法与实际情况
often_said_explanation =
    一些文章（有时连官方手册也是）对子代理的描述，与 Claude Code 2.1.358 的实际表现不符。
    下面的每条解答都来自对真实程序的运行和记录。许多说法曾经是对的，解答中会注明到哪个版本为止。
often_said_plugin_priority = 插件代理的优先级最低
often_said_plugin_priority_explanation =
    插件代理不与项目或用户的代理竞争。插件 `kit` 中的代理 `reviewer` 名为 `kit:reviewer`，
    因此与你自己的 `reviewer` 并存，谁也不会遮蔽谁。调用时必须使用全名：短名称找不到插件代理，
    不过写在 `--agent` 之后时可以。
often_said_explore_on_haiku = Explore 使用 Haiku
often_said_explore_on_haiku_explanation =
    Explore 使用会话的模型（除非你另选，否则是 Opus），并且忽略 `CLAUDE_CODE_SUBAGENT_MODEL`。想要更便宜的，
    请自己定义一个名为 `Explore` 的代理，并写上 `model: haiku`。你的定义会完全取代内置代理，
    所以还要给它一个 `tools` 列表，否则它就能写入文件。

    到 2.1.197 为止，这一说法是对的。
often_said_explore_read_only = Explore 是只读的
often_said_explore_read_only_explanation =
    Explore 和 Plan 没有 Write、Edit 和 NotebookEdit，但有 Bash，而 shell 命令可以修改任何文件。
    约束它们的是其提示词和你的权限规则，而不是工具。
often_said_background = `background` 默认为 false
often_said_background_explanation =
    主对话调用的代理在后台运行，除非调用要求前台；而在终端中，除非设置了 `CLAUDE_CODE_FORK_SUBAGENT=0`，
    否则连这个要求也会被忽略。`background: false` 不起任何作用。这一点之所以重要，是因为后台代理的工具更少。

    到 2.1.197 为止，这一说法是对的。到 2.1.231 为止，终端中的调用可以要求前台运行。
often_said_invalid_yaml = YAML 无效的文件会被跳过
often_said_invalid_yaml_explanation =
    Claude Code 会先尝试修补，给含特殊字符的值加上引号。因此 `description: Use when: tests fail` 能加载，
    尽管严格的 YAML 工具会拒绝它。修补还会波及其他行：`model: haiku # cheap` 指定的模型会变成 `haiku # cheap`。
    在插件中，即使无法修补的文件也会加载，以文件名为名称，并拥有所有工具。

    到 2.1.332 为止，对于大多数使用 Windows 换行符的此类文件，这一说法是对的。
often_said_names = 名称须用小写字母加连字符
often_said_names_explanation =
    这只是惯例。含大写字母、空格、点号或任何文字的名称都能加载。只有名称不是字符串、为空、超过 256 个字符、
    以 `-` 开头或含冒号时才会失败。插件另有自己的规则。

    到 2.1.217 为止允许冒号，到 2.1.291 为止不限长度。
often_said_four_tools = `tools: Read, Grep, Glob, Bash` 会授予四个工具
often_said_four_tools_explanation =
    实际只授予 Read 和 Bash。有 Bash 时由它负责搜索；除非会话的标志列出了 Grep 和 Glob，否则两者会被排除。
    列出它们而不列 Bash 的代理则能获得它们。
often_said_bare = `--bare` 加 `--agents` 可以组建最精简的团队
often_said_bare_explanation =
    `--bare` 使会话没有 Agent 工具，因此无法委派任何任务。此时 `--agents` 中的定义只能通过 `--agent` 用来运行主对话。
often_said_specifier = 在 `tools` 中写 `Bash(git diff *)` 就只允许这条命令
often_said_specifier_explanation =
    在那里，括号中的部分不构成限制：代理得到的是整个 Bash。在 `disallowedTools` 中则正好相反，
    `Bash(git push *)` 会移除整个 Bash。要限制命令，请使用权限规则或 `PreToolUse` hook。
often_said_no_nesting = 子代理不能启动子代理
often_said_no_nesting_explanation =
    只要有 Agent 工具就可以，最多三层；而没有 `tools` 列表的代理都有该工具。下级代理不继承上级的工具限制，
    因此带有 Agent 的只读代理可以借下级代理写入文件。

    在 2.1.217 和 2.1.218 中，这一说法是对的。从 2.1.197 到那之前，子代理可以嵌套五层。
often_said_permission_mode = `permissionMode` 决定代理的权限模式
often_said_permission_mode_explanation =
    只有上级处于 `default` 或 `dontAsk` 时才是如此。在 `acceptEdits`、`bypassPermissions` 或 `plan` 下，
    以上级的模式为准。按官方手册的说法，`auto` 也一样，而终端会话正是以该模式启动的。
    此字段永远无法授予 `bypassPermissions`，插件代理则根本不能设置它。

    到 2.1.266 为止，此字段确实能授予 `bypassPermissions`，终端也以 `default` 启动，所以这一说法当时大体是对的。
often_said_subagent_model = `CLAUDE_CODE_SUBAGENT_MODEL` 会覆盖所有代理的模型
often_said_subagent_model_explanation =
    它只为文件和调用都未指定模型的代理设置模型。要连已指定的也一并覆盖，请加上 `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`。

    到 2.1.250 为止，这一说法是对的。
often_said_extends = 项目代理会扩展同名的个人代理
often_said_extends_explanation =
    定义不会合并。胜出的定义被整体采用，它省略的字段取默认值，而不是落败定义中的值。加载失败的文件不会遮蔽任何定义，
    此时运行的是下一个定义。`node_modules` 下的文件是例外：它永远不会提供给 Claude，却仍会占用名称。
