foreign_field_summary = A key belongs to a skill, a settings file or another assistant, so it is ignored.
foreign_field_explanation =
    Skills, rule files and the agents of other assistants have frontmatter too, but with other keys. In a subagent those
    keys do nothing. That matters most for keys that were meant to limit the agent, such as `readonly` or `permissions`.

# $reason is one of the six clauses below.
foreign_field_ignored = { $key } is ignored: { $reason }
foreign_field_of_skills = it is a field of skills and commands
foreign_field_of_other_assistants = it is a field of other assistants
foreign_field_of_rule_files = it is a field of rule files
foreign_field_of_settings = it is for settings files
foreign_field_not_the_prompt = it is not where the prompt goes
foreign_field_only_experimental = it is read only under `experimental`
foreign_field_read_only_help = list only tools that read in `tools`
foreign_field_permissions_help = use `tools` and `disallowedTools`, or a settings file
foreign_field_arguments_help = an agent takes no arguments; its caller writes the task
foreign_field_hiding_help = to hide an agent, deny `Agent(name)` in a settings file
foreign_field_context_help = a subagent always has a context of its own
foreign_field_paths_help = say in `description` which files it is for
foreign_field_sampling_help = a subagent can set only `model` and `effort`
foreign_field_prompt_help = write the prompt below the closing `---`
foreign_field_cache_help = write `experimental: {"{"} cacheTtl: 1h {"}"}`
foreign_field_flag_prompt_help = in `--agents` the key is `prompt`
