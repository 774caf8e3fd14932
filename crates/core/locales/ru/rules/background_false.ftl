background_false_summary = `background: false` не удерживает агента на переднем плане.
background_false_explanation =
    Субагенты работают в фоне, если Claude при вызове не попросит передний план. `background: false` лишь оставляет этот
    выбор за Claude. В терминальном сеансе Claude вообще не может попросить передний план, пока не задано
    `CLAUDE_CODE_FORK_SUBAGENT=0`.
background_false_changes_nothing = этот агент всё равно работает в фоне: `false` ничего не меняет
background_false_help = `CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1` оставляет всех агентов на переднем плане
