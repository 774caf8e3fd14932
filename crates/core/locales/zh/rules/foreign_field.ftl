foreign_field_summary = 某个键属于技能、设置文件或其他助手，因此会被忽略。
foreign_field_explanation =
    技能、规则文件和其他助手的代理也有 frontmatter，但使用的键不同。这些键在子代理中不起作用。`readonly`、
    `permissions` 这类本想用来限制代理的键尤其要留意。
foreign_field_ignored = { $key } 会被忽略：{ $reason }
foreign_field_of_skills = 它是技能和命令的字段
foreign_field_of_other_assistants = 它是其他助手的字段
foreign_field_of_rule_files = 它是规则文件的字段
foreign_field_of_settings = 它用于设置文件
foreign_field_not_the_prompt = 提示词不应写在这里
foreign_field_only_experimental = 它只有写在 `experimental` 之下才会被读取
foreign_field_read_only_help = 在 `tools` 中只列出只读工具
foreign_field_permissions_help = 使用 `tools` 和 `disallowedTools`，或使用设置文件
foreign_field_arguments_help = 代理不接受参数，任务由调用方编写
foreign_field_hiding_help = 要隐藏代理，请在设置文件中拒绝 `Agent(name)`
foreign_field_context_help = 子代理始终有自己独立的上下文
foreign_field_paths_help = 在 `description` 中说明它适用于哪些文件
foreign_field_sampling_help = 子代理只能设置 `model` 和 `effort`
foreign_field_prompt_help = 把提示词写在结尾的 `---` 下方
foreign_field_cache_help = 应写成 `experimental: {"{"} cacheTtl: 1h {"}"}`
foreign_field_flag_prompt_help = 在 `--agents` 中，对应的键是 `prompt`
