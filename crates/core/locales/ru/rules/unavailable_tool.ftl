unavailable_tool_summary = В `tools` указан инструмент, недоступный этому агенту.
unavailable_tool_explanation =
    `tools` выбирает только среди инструментов, которые Claude Code разрешает субагенту. Ни один субагент не получает
    AskUserQuestion и EnterPlanMode. Агент в фоне, а по умолчанию он работает там, не получает также список задач и
    инструменты для промптов по расписанию. И ни один агент не получает инструмент, которого нет у самого сеанса или
    который в нём запрещён.
unavailable_tool_not_given = этот агент не получает { $tools }, так как { $reason }
unavailable_tool_cause = причина
unavailable_tool_never_given = Claude Code никогда не даёт такие инструменты субагентам
unavailable_tool_not_planning = его `permissionMode` — не `plan`
unavailable_tool_background = он работает в фоне
unavailable_tool_goes_with_bash = { $origin } отнимает Bash, а с ним пропадает и Monitor
unavailable_tool_no_nesting = { $origin } отключает вложенность
unavailable_tool_ruled_out = это исключает { $origin }
unavailable_tool_not_in_session = в этом сеансе такого инструмента нет
unavailable_tool_needs_main_conversation = такой инструмент есть только у основного диалога
unavailable_tool_needs_foreground =
    такой инструмент агент получает, только когда Claude запускает его на переднем плане
unavailable_tool_needs_task_list =
    список задач есть только у старых моделей, если не задано `CLAUDE_CODE_ENABLE_TODO_TOOLS=1`
unavailable_tool_needs_terminal = такой инструмент есть только у сеанса в терминале, но не у запущенного с `-p`
unavailable_tool_needs_windows =
    этот инструмент есть в Windows, а в других системах — при `CLAUDE_CODE_USE_POWERSHELL_TOOL=1`
unavailable_tool_needs_feature =
    в Claude Code такой инструмент есть только с определённым аккаунтом, плагином, MCP-сервером или функцией; если у вас
    он есть, агент его получит
