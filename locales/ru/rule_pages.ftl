rule_pages_title = Правила
rule_pages_errors = Ошибки
rule_pages_errors_meaning = Claude Code пропускает файл, не может запустить агента или не запускается сам.
rule_pages_warnings = Предупреждения
rule_pages_warnings_meaning = Агент работает, но не как написано.
rule_pages_hints = Советы
rule_pages_hints_meaning = Агент делает то, что задумал автор. Это лишь рекомендации.
rule_pages_search = Поиск по правилам
rule_pages_found = { $count ->
    [0] Правил с такими словами нет.
    [one] { $count } правило
    [few] { $count } правила
   *[other] { $count } правил
}
rule_pages_all = Все правила
rule_pages_see_also = См. также: { $link }.
rule_pages_unknown = Правила `{ $id }` нет.
rule_pages_recorded = Проверено на настоящей программе
rule_pages_from_manual = По руководству, без проверки
rule_pages_advice = Наш совет
rule_pages_depends_on_release = Это зависит от версии Claude Code.
rule_pages_example = Пример
rule_pages_example_bad = С ошибкой
rule_pages_example_good = Исправлено
rule_pages_loading = Загрузка…
rule_pages_not_fetched = Объяснение находится в файле `{ $file }`, который не удалось прочитать: { $cause }.
rule_pages_other_file = сервер прислал что-то другое
rule_pages_claim = «{ $claim }»
