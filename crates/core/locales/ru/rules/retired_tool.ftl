retired_tool_summary = В списке указан инструмент, которого больше нет.
retired_tool_explanation =
    LS, MultiEdit, NotebookRead и BashOutput больше не существуют, и Claude Code игнорирует эти имена. Вреда от этого
    нет, если в списке есть и инструмент, который их заменил. Старые имена Task, KillShell и KillBash по-прежнему
    работают.
retired_tool_does_nothing = `{ $tool }` больше не существует, поэтому запись ничего не { $disallows ->
    [true] отнимает
   *[false] даёт
}
retired_tool_successor = теперь его работу выполняет `{ $new }`
retired_tool_ignored = { $tools } больше не { $count ->
    [1] существует и игнорируется
   *[other] существуют и игнорируются
}
retired_tool_fix_remove = Удалить { $count ->
    [1] его
   *[other] их
}
