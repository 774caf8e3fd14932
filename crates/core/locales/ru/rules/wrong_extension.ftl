wrong_extension_summary = Имя файла в папке агентов не оканчивается на `.md`, поэтому он не читается.
wrong_extension_explanation =
    Claude Code читает только файлы, чьи имена оканчиваются на `.md` строчными буквами. `x.MD`, `x.markdown` и
    `x.md.txt` он игнорирует и не сообщает об этом. Некоторые редакторы при сохранении добавляют `.txt`, а некоторые
    файловые менеджеры это расширение скрывают.
wrong_extension_never_read = Claude Code не читает этот файл, так как { $why }
wrong_extension_rename = назовите его { $new_name }
wrong_extension_fix_rename = Переименовать в { $new_name }
wrong_extension_not_markdown = агент — это файл `.md` с frontmatter в формате YAML
