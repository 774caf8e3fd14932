repaired_yaml_summary = Frontmatter загружается только после починки, которую делает Claude Code.
repaired_yaml_explanation =
    Если frontmatter — некорректный YAML, Claude Code берёт в кавычки значения, где есть `: ` или другие специальные
    символы, и читает его заново. Поэтому этот файл работает. Но другие парсеры YAML его отклоняют, починка может
    изменить другие строки, а с окончаниями строк Windows (CRLF) она чаще не удаётся. Возьмите значение в кавычки сами.
repaired_yaml_invalid = это некорректный YAML: Claude Code его чинит, но строгие парсеры YAML такой файл отклоняют
repaired_yaml_quote = возьмите значение в кавычки
repaired_yaml_fix_quote = Взять в кавычки
repaired_yaml_indent_and_quote = делайте отступы пробелами, а текст со специальными символами берите в кавычки
repaired_yaml_fix = Исправить YAML
