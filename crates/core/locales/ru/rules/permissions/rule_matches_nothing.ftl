rule_matches_nothing_summary =
    Правило разрешений записано так, что не охватывает ничего или охватывает не то, что кажется.
rule_matches_nothing_explanation =
    Путь с одной косой чертой в начале отсчитывается от проекта, а в ваших личных настройках — от `~/.claude`:
    абсолютному пути нужны две. Путь не может выйти из своей папки через `..` и не понимает ни `$HOME`, ни фигурных
    скобок. Диск записывается как `//c/`, а обратная косая черта разделяет папки только в Windows. `:*` служит шаблоном
    только в конце команды, и тогда любая другая `*` становится обычным символом. WebFetch принимает `domain:` и хост. В
    правиле allow не может быть `*` в имени инструмента, кроме как после `mcp__server__`.
rule_matches_nothing_misleads = { $is_certain ->
    [true] { $rule } охватывает
   *[false] { $rule }, возможно, охватывает
} не то, что кажется, так как { $slip }
rule_matches_nothing_wildcard_in_name = правило allow должно называть инструмент или хотя бы его MCP-сервер
rule_matches_nothing_content_parameter =
    правило не может называть параметр, в котором передаётся команда, путь или адрес
rule_matches_nothing_inner_colon_star = `:*` служит шаблоном только в конце
rule_matches_nothing_star_before_colon_star =
    в правиле, которое оканчивается на `:*`, любая другая `*` — обычный символ
rule_matches_nothing_drive = в руководстве есть только одна запись для диска — `//c/`
rule_matches_nothing_backslash = обратная косая черта разделяет папки только в Windows
rule_matches_nothing_no_domain = правило WebFetch принимает `domain:` и хост
rule_matches_nothing_one_slash =
    путь с одной косой чертой в начале отсчитывается не от корня, а от проекта или, в ваших личных настройках, от
    `~/.claude`
rule_matches_nothing_home_variable = переменные не подставляются
rule_matches_nothing_climbs = путь в правиле не может выйти из своей папки через `..`
rule_matches_nothing_braces = фигурные скобки в правиле не перечисляют варианты
rule_matches_nothing_write_anew = напишите правило заново
rule_matches_nothing_start_path = начните путь с `//` для корня или с `~/` для домашней папки
rule_matches_nothing_one_each = напишите по правилу на каждый вариант
rule_matches_nothing_brackets = в правиле нужна `(` после имени инструмента и `)` в самом конце
rule_matches_nothing_colon_after_name =
    правило состоит из имени инструмента, одного или со скобками, но не с двоеточием
