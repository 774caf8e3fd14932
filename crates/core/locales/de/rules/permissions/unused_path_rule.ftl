unused_path_rule_summary =
    Eine Berechtigungsregel gibt einem Tool einen Pfad, dessen Regeln keinen annehmen, etwa `Write(path)`.
unused_path_rule_explanation =
    Claude Code prüft Pfade nur gegen Regeln der Form `Edit(path)` und `Read(path)`. `Edit(path)` gilt für Edit, Write
    und NotebookEdit, `Read(path)` für Read, Grep und Glob. Ein Pfad nach einem der anderen Namen wird akzeptiert und
    nie beachtet, daher schützt `Write(.env)` unter `deny` nichts.
unused_path_rule_does_nothing = { $rule } bewirkt nichts, weil Regeln für { $tool } keinen Pfad annehmen
unused_path_rule_remove = entfernen Sie sie: { $rule } erledigt das
unused_path_rule_use_other_tool = verwenden Sie `Edit` oder `Read` und { $advice }
