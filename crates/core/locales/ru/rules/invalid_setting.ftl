invalid_setting_summary = У флага, переменной или настройки такое имя или значение, которое Claude Code игнорирует.
invalid_setting_explanation =
    О большинстве ошибок во флагах, переменных и настройках Claude Code не предупреждает. Он игнорирует переменную или
    ключ с опечаткой, переключатель, который не включён и не выключен, и несуществующий уровень усилий. В правиле deny
    имя инструмента должно быть написано точно, иначе оно ничего не запрещает.
invalid_setting_unknown_variable = Claude Code не читает переменную { $name }
invalid_setting_unknown_key = { $key } — не настройка, поэтому игнорируется
invalid_setting_value = { $origin } игнорируется, так как не принимает значение { $value }
invalid_setting_choice_help = напишите { $choices }
invalid_setting_cache_help = напишите `5m` или `1h`
invalid_setting_count_help = напишите целое число от 1
invalid_setting_switch_help = напишите `1` или `0`
invalid_setting_unknown_tool = { $tool } — не инструмент, поэтому запись ничего не { $denies ->
    [true] запрещает
   *[false] даёт
}
invalid_setting_shape =
    у `{ $key }` не та структура, которую читает Claude Code, поэтому настройка работает не как написано
invalid_setting_shape_help = напишите список, например `{ $example }`
