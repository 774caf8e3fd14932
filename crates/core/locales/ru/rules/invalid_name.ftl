invalid_name_summary = У агента такое `name`, которое Claude Code не принимает.
invalid_name_explanation =
    Имя должно быть текстом длиной от 1 до 256 символов, без двоеточия и без `-` в начале. Двоеточие зарезервировано для
    плагинов, чьи агенты называются `plugin:name`. Если YAML прочитает имя как число либо как `true` или `false`,
    возьмите его в кавычки.
invalid_name_blank_help = напишите имя, по которому его будут вызывать
invalid_name_not_text_help = напишите одно имя; если оно похоже на число — в кавычках
invalid_name_colon_help = двоеточие бывает только в именах агентов плагинов, поэтому напишите вместо него `-`
invalid_name_dash_help = начните имя с буквы
invalid_name_length_help = сократите имя хотя бы до { $most ->
    [one] { $most } символа
    [few] { $most } символов
   *[other] { $most } символов
}
invalid_name_character_help = составьте имя из букв, цифр и дефисов
invalid_name_run_on_help = каждому полю нужна своя строка
invalid_name_break_line = Разбить строку
invalid_name_rename = Назвать { $name }
