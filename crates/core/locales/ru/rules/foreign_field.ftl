foreign_field_summary = Ключ относится к навыку, файлу настроек или другому ассистенту, поэтому игнорируется.
foreign_field_explanation =
    У навыков, файлов правил и агентов других ассистентов тоже есть frontmatter, но с другими ключами. В субагенте эти
    ключи не действуют. Важнее всего это для ключей, которые должны были ограничить агента, например `readonly` или
    `permissions`.
foreign_field_ignored = { $key } игнорируется: { $reason }
foreign_field_of_skills = это поле навыков и команд
foreign_field_of_other_assistants = это поле других ассистентов
foreign_field_of_rule_files = это поле файлов правил
foreign_field_of_settings = это ключ для файлов настроек
foreign_field_not_the_prompt = промпт пишется не здесь
foreign_field_only_experimental = этот ключ читается только внутри `experimental`
foreign_field_read_only_help = перечислите в `tools` только читающие инструменты
foreign_field_permissions_help = используйте `tools` и `disallowedTools` или файл настроек
foreign_field_arguments_help = агент не принимает аргументов; задачу ему пишет вызывающий
foreign_field_hiding_help = чтобы скрыть агента, запретите `Agent(name)` в файле настроек
foreign_field_context_help = у субагента всегда свой контекст
foreign_field_paths_help = укажите в `description`, для каких файлов он нужен
foreign_field_sampling_help = субагент может задать только `model` и `effort`
foreign_field_prompt_help = напишите промпт под закрывающим `---`
foreign_field_cache_help = напишите `experimental: {"{"} cacheTtl: 1h {"}"}`
foreign_field_flag_prompt_help = в `--agents` этот ключ называется `prompt`
