retired_tool_summary = Eine Liste nennt ein Tool, das es nicht mehr gibt.
retired_tool_explanation =
    LS, MultiEdit, NotebookRead und BashOutput gibt es nicht mehr, und Claude Code ignoriert ihre Namen. Das schadet
    nicht, wenn die Liste auch den Nachfolger enthält. Die alten Namen Task, KillShell und KillBash funktionieren noch.
retired_tool_does_nothing = `{ $tool }` gibt es nicht mehr, daher { $disallows ->
    [true] entfernt
   *[false] gewährt
} es nichts
retired_tool_successor = `{ $new }` erledigt das jetzt
retired_tool_ignored = { $tools } { $count ->
    [one] existiert nicht mehr und wird
   *[other] existieren nicht mehr und werden
} ignoriert
retired_tool_fix_remove = Entfernen
