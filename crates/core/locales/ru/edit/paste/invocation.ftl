invocation_lines_above_unread = Строки над командой прочитать не удалось, поэтому заданных в них переменных нет.
invocation_placeholder = { $cause }. Подставьте значение вместо { $placeholder }
invocation_unquoted_rule = { $cause }. Правило со скобками, например `Bash(git diff *)`, нужно взять в кавычки
invocation_no_break_spaces = в команде есть неразрывные пробелы, а оболочки не считают их пробелами
invocation_typographic = в команде есть типографские кавычки или тире, а оболочки не читают их как `'` или `--`
invocation_first_of_several = В тексте `claude` запускается { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[other] { $count } раз
}; взят первый запуск.
invocation_only_command_kept = Оставлена только команда `claude`, без того, что её окружает.
invocation_no_session = `claude { $argument }` не запускает сеанс
invocation_agents_filled_in = значение `--agents` оболочка подставляет извне, поэтому вставьте сам JSON
invocation_not_exported = Claude Code не получает { $names }: в скрипте это задано без `export`.
invocation_filled_in = Оболочка подставляет { $words }, поэтому это не проверяется.
