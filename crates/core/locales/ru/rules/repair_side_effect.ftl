repair_side_effect_summary = Исправляя одну некорректную строку, Claude Code меняет значение другой.
repair_side_effect_explanation =
    Если хоть одна строка frontmatter — некорректный YAML, Claude Code берёт в кавычки каждое значение со специальным
    символом, причём вместе с комментарием. Тогда `model: haiku # cheap` запрашивает модель с именем `haiku # cheap`, а
    `tools: Read # no Bash` даёт агенту Bash. Возьмите некорректное значение в кавычки сами, и Claude Code не тронет
    остальные строки.
repair_side_effect_read_as_text =
    Claude Code чинит этот некорректный YAML и затем читает `{ $key }` как текст { $text }
repair_side_effect_grants =
    Claude Code чинит этот некорректный YAML и затем читает `{ $key }` как текст { $text }, а это даёт { $tools }
repair_side_effect_mend_other_line = исправьте строку с некорректным YAML, и эту Claude Code не тронет
repair_side_effect_fix = Исправить YAML
