misplaced_hooks_summary = Хук, который может блокировать инструмент, стоит не под `hooks`, поэтому файл пропускается.
misplaced_hooks_explanation =
    Хуки для `PreToolUse` и `PermissionRequest` могут блокировать инструмент, и без них Claude Code агента не запустит.
    Поэтому он пропускает весь файл, если находит один из этих ключей или элемент с `matcher` и `hooks` где-либо, кроме
    как прямо под `hooks`. Чаще всего строкам не хватает одного уровня отступа.
misplaced_hooks_help = поместите каждое событие с отступом под ключ `hooks`
misplaced_hooks_indent = Поместить под `hooks`
