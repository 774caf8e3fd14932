links_cannot_open = Площадка не может её открыть, так как { $cause }.
links_no_workspace = в ней нет рабочего пространства
links_result_changed = Ссылка больше не показывает тот результат, который был при её создании.
links_opens = Ссылка открывается на Claude Code { $release }.
links_same = Ссылка показывает одно и то же на Claude Code { $release } и { $latest }.
links_differs =
    Ссылка сделана для Claude Code { $release }, а на { $latest } её результат другой. { $summary } Если она должна
    показывать { $release }, поставьте после неё `<!-- { $mark } -->`.
