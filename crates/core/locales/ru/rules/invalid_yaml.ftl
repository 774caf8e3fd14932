invalid_yaml_summary = Frontmatter — некорректный YAML даже после починки, которую делает Claude Code.
invalid_yaml_explanation =
    Если frontmatter — некорректный YAML, Claude Code пытается его починить: берёт в кавычки значения со специальными
    символами и читает заново. Если и это не удаётся, он считает frontmatter пустым. Тогда файл пропускается, а в
    плагине загружается со всеми инструментами. Починка не помогает при незакрытой кавычке, неверном отступе или
    пропущенном пробеле после двоеточия.
invalid_yaml_syntax = его frontmatter — некорректный YAML: { $error }
invalid_yaml_no_map = его frontmatter — не словарь из строк `key: value`
invalid_yaml_key = { $key } не записано как ключ YAML
invalid_yaml_key_help = пишите `key: value` с обычным двоеточием и пробелом и начинайте все ключи с одного столбца
invalid_yaml_mend_key = Исправить ключ
invalid_yaml_quotes = в { $key } неверно расставлены кавычки
invalid_yaml_quotes_help = возьмите всё значение в одну пару кавычек; внутри двойных кавычек пишите `\"` и `\\`
invalid_yaml_mend_quotes = Исправить кавычки
invalid_yaml_list = { $key } — не список YAML
invalid_yaml_list_help = перечислите имена через запятую
invalid_yaml_rewrite_list = Переписать список
invalid_yaml_stray = в его frontmatter есть строка, которая не является полем
invalid_yaml_stray_help = перенесите текст под закрывающий `---` или сделайте его комментарием
invalid_yaml_make_comment = Сделать комментарием
invalid_yaml_unrepaired =
    значению { $key } нужны кавычки, а починка, которая их добавляет, с этим файлом не справляется
invalid_yaml_unrepaired_help = возьмите значение в кавычки сами
invalid_yaml_value = значение { $key } — некорректный YAML
invalid_yaml_value_help = текст со специальными символами берите в кавычки
invalid_yaml_quote_value = Взять в кавычки
