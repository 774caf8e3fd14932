scopes_about =
    Если это имя определено в нескольких областях, Claude Code берёт самое верхнее определение из тех, что загружаются.
    Их поля он никогда не смешивает.
scopes_ladder = Области, начиная с сильнейшей
scopes_more = И ещё { $count }.
scopes_plugin_prefix =
    Его зовут `{ $name }`. Имя агента плагина начинается с имени плагина, поэтому с другими областями он не конкурирует.
scopes_built_in = входит в Claude Code
scopes_another_name = другое имя
scopes_move_here = Перенести сюда
scopes_move_to = , в область «{ $scope }»
scopes_difference = Чем различаются два определения
scopes_no_difference = Оба определения говорят одно и то же.
scopes_difference_legend =
    Строки с − взяты из неиспользуемого `{ $unused }`, строки с + — из используемого `{ $used }`.
scopes_not_shown = Claude Code не показывает этого агента?
scopes_check_restart = Перезапустите Claude Code: папка агентов, созданная после начала сеанса, не отслеживается.
scopes_check_folder = Проверьте рабочую папку. Этот ответ дан для сеанса, запущенного в `{ $folder }`.
scopes_check_version = Проверьте `claude --version`. Этот ответ дан для { $release }.
scopes_check_scopes =
    Его может перекрывать или запрещать область, которой здесь нет. `whichagent list` читает с диска их все.
scopes_check_debug = `claude --debug` пишет в журнал, почему файл пропущен.
