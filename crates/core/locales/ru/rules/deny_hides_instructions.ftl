deny_hides_instructions_summary = Правило, запрещающее Read, заодно лишает всех агентов файлов инструкций.
deny_hides_instructions_explanation =
    Правила deny действуют и тогда, когда Claude Code читает `CLAUDE.md` и файлы правил проекта. Если Read для них
    запрещён, эти инструкции не получит ни один агент, и Claude Code об этом не сообщит.
deny_hides_instructions_kept_out = это правило заодно исключает { $files } из всех контекстов
deny_hides_instructions_help = запретите только те пути, которые нельзя читать
