broken_settings_summary = В файле настроек ошибка, поэтому Claude Code игнорирует его целиком.
broken_settings_explanation =
    Файлы настроек — это строгий JSON. Если в файле есть комментарий, запятая перед закрывающей скобкой или значение не
    того типа, Claude Code ничего из него не использует. Его правила deny и хуки тоже перестают работать.
broken_settings_file_ignored = Claude Code игнорирует весь этот { $has_guards ->
    [true] файл вместе с его правилами deny и хуками
   *[false] файл
}, так как { $reason }
broken_settings_flag_ignored = Claude Code игнорирует весь { $has_guards ->
    [true] `--settings` вместе с его правилами deny и хуками
   *[false] `--settings`
}, так как { $reason }
