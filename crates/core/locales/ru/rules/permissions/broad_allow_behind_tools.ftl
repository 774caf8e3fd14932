broad_allow_behind_tools_summary =
    Кажется, что `tools` ограничивает команды агента, но правило allow позволяет ему без запроса выполнять и другие.
broad_allow_behind_tools_explanation =
    `Bash(git diff *)` в `tools` даёт агенту весь Bash, а судьбу каждой команды затем решают правила разрешений сеанса.
    Если в `allow` есть `Bash(git *)`, такой агент может сделать push без запроса. Правила allow одинаково действуют для
    всех агентов сеанса.
broad_allow_behind_tools_runs_more =
    несмотря на { $entry }, этот агент может без запроса выполнять всё, что разрешает { $rule }
broad_allow_behind_tools_allowed_here = разрешено здесь
broad_allow_behind_tools_narrow = сузьте правило allow или защитите агента хуком `PreToolUse`
