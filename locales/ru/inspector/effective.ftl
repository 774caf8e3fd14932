effective_runs_session = Этот агент ведёт сеанс, поэтому здесь показаны значения основного диалога.
effective_as_subagent = Что он получает, когда вызван как субагент
effective_at_default = Значения, которые здесь не заданы
effective_flow = Как он получает инструменты
effective_does_not_load = Claude Code не загружает этот файл, поэтому ничего в нём не действует.
effective_if_loaded = Что он получил бы, если бы загрузился
effective_file = файл
effective_winner = побеждает, область «{ $scope }»
effective_loser = перекрыт, область «{ $scope }»
effective_by_inherit = Указано `inherit`, поэтому это модель сеанса. Её источник — { $origin }.
effective_as_teammate = Что он получает как участник команды
effective_teammate_note =
    Включены команды агентов, поэтому вызов с `name` запускает его как участника команды. Тогда эти значения другие.
