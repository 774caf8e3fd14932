unused_path_rule_summary =
    Правило разрешений задаёт путь инструменту, чьи правила путей не принимают, например `Write(path)`.
unused_path_rule_explanation =
    Claude Code сверяет пути только с правилами `Edit(path)` и `Read(path)`. `Edit(path)` охватывает Edit, Write и
    NotebookEdit, а `Read(path)` — Read, Grep и Glob. Путь после любого из остальных имён принимается, но никогда не
    учитывается, поэтому `Write(.env)` в `deny` ничего не защищает.
unused_path_rule_does_nothing = { $rule } не действует, так как правила для { $tool } не принимают путь
unused_path_rule_remove = удалите его: эту задачу решает { $rule }
unused_path_rule_use_other_tool = используйте `Edit` или `Read` и { $advice }
