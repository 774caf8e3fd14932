fault_too_large = превышен лимит в { $limit } МиБ на файл
fault_syntax = его frontmatter — некорректный YAML
fault_no_map = его frontmatter — не словарь из строк `key: value`
fault_missing = в нём нет `{ $field }`
fault_empty = его поле `{ $field }` пусто
fault_not_text = его поле `{ $field }` — { $kind }, а не текст
fault_name_too_long = его `name` длиннее { $longest ->
    [one] { $longest } символа
    [few] { $longest } символов
   *[other] { $longest } символов
}
fault_name_has_colon = его `name` содержит двоеточие
fault_name_has_odd_character = его имя содержит `<`, `>` или невидимый символ
fault_name_starts_with_dash = его `name` начинается с `-`
fault_agents_flag_dropped = Claude Code отбрасывает весь `--agents`, когда { $reason }
