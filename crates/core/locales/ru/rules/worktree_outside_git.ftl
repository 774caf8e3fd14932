worktree_outside_git_summary = Агенту нужен worktree, а сеанс идёт не в репозитории git.
worktree_outside_git_explanation =
    Claude Code отклоняет каждый запуск агента с `isolation: worktree`, если нет репозитория, от которого можно
    ответвиться. Запустите его в репозитории или удалите поле.
worktree_outside_git_refused = каждый запуск этого агента отклоняется, так как для worktree нужен репозиторий git
worktree_outside_git_start_in_repository = запустите Claude Code в репозитории или удалите `isolation`
