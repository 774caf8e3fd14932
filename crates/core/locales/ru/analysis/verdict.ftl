standing_wins = побеждает
standing_runs_session = ведёт сеанс
standing_tied = ничья
standing_shadowed = перекрыт
standing_never_read = не читается
standing_skipped = пропущен
standing_denied = запрещён
standing_uncallable = нельзя вызвать
standing_never_launches = не запускается
verdict_no_start = Claude Code не запустится, так как { $reason }.
verdict_runs_session = Основной диалог ведёт этот агент из-за { FORM($origin, "genitive") }.
verdict_tied = Ничья с { $twin }: то же имя в той же папке. Claude Code не сообщает, какой из файлов использует; мы предполагаем, что { $is_assumed ->
    [true] этот
   *[false] тот
}.
verdict_shadowed =
    Его перекрывает { $winner } с тем же именем. Claude Code использует то определение, а из этого не берёт ничего.
verdict_never_read = Не читается, так как { $why }.
verdict_not_in_session = Отсутствует в этом сеансе, так как { $why }.
verdict_not_checked = Не проверен, так как { $fault }.
verdict_skipped = Пропущен, так как { $fault }.
verdict_never_launches = Claude может его вызвать, но каждый запуск отклоняется, так как { $why }.
verdict_built_in = Это встроенный агент, и ничто его не заменяет.
verdict_built_in_among_these = Это встроенный агент, и ни один из этих файлов его не заменяет.
verdict_from_plugin = Claude Code загружает его из плагина под именем `{ $name }`.
verdict_from_managed = Claude Code загружает его из управляемой папки вашей организации.
verdict_from_flag = Claude Code загружает его из флага `--agents`.
verdict_from_project = Claude Code загружает его из проекта.
verdict_from_user = Claude Code загружает его из вашей пользовательской папки.
verdict_from_added = Claude Code загружает его из добавленной папки.
verdict_denied = Он загружается, но его запрещает { $rule }.
verdict_no_agent_tool = Он загружается, но вызвать его нельзя: { $origin } оставляет сеанс без инструмента Agent.
verdict_not_listed = Он загружается, но у агента, который ведёт сеанс, он не указан в `Agent(…)`.
verdict_hidden = Скрыт, так как { $why }.
verdict_winner_in_flag = определение из `--agents`
verdict_winner_in_added_folder = определение из добавленной папки
verdict_winner_built_in = встроенное определение
verdict_winner_in_scope = определение из области «{ $scope }»
