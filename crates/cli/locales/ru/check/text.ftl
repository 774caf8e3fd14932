check_text_hints_of_rule = { $count } { $rule }
check_text_more_hints = Остальные советы выводит `--format concise`: { $hints }.
check_text_note = примечание
check_text_help = подсказка
check_text_fix = исправление
check_text_unsafe_fix = небезопасное исправление
check_text_widens = это расширяет возможности агента
check_text_errors = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[other] { $count } ошибок
}
check_text_warnings = { $count ->
    [one] { $count } предупреждение
    [few] { $count } предупреждения
   *[other] { $count } предупреждений
}
check_text_hints = { $count ->
    [one] { $count } совет
    [few] { $count } совета
   *[other] { $count } советов
}
check_text_no_problems = проблем нет
check_text_checked = { $files ->
    [one] Проверен { $files } файл
    [few] Проверено { $files } файла
   *[other] Проверено { $files } файлов
}: { $found }.
check_text_checked_for_release = { $files ->
    [one] Проверен { $files } файл
    [few] Проверено { $files } файла
   *[other] Проверено { $files } файлов
} для Claude Code { $release }: { $found }.
check_text_safe_fixes = `--fix` исправит { $safe }; `--diff` покажет как.
check_text_unsafe_fixes = `--fix --unsafe-fixes` исправит { $other }; `--diff --unsafe-fixes` покажет как.
check_text_both_fixes = `--fix` исправит { $safe }, а с `--unsafe-fixes` — ещё { $other }; `--diff` покажет как.
