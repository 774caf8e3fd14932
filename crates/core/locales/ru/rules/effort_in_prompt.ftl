effort_in_prompt_summary = Промпт просит об уровне усилий, а его задаёт только поле `effort`.
effort_in_prompt_explanation =
    Уровень усилий — это параметр, который Claude Code передаёт в API с каждым запросом. Слова в промпте могут повлиять
    на то, как модель пишет, но этот параметр они не меняют. Используйте поле `effort`.
effort_in_prompt_sets_nothing = слова в промпте не задают уровень усилий
effort_in_prompt_help = добавьте `{ $field }` во frontmatter
effort_in_prompt_add_field = Добавить `{ $field }`
