files_new_agent = Новый агент в области «{ $scope }»
files_title = Файлы
files_filter = Фильтр файлов
files_filter_placeholder = Имя, «ошибка», «совет»
files_menu_paste = Вставить агента или команду…
files_menu_open_files = Открыть файлы или zip…
files_menu_open_folder = Открыть папку…
files_first_agent = Мой первый агент…
files_start_empty = Начать с нуля
files_add = Добавить
files_overview = Обзор
files_session = Сеанс
files_session_kind = { $is_terminal ->
    [true] терминал
   *[false] claude -p
}, режим { $mode }
files_menu_open_folder_detail = Репозиторий, папка `.claude`, плагин или коллекция
files_first_agent_detail = Ответьте на несколько вопросов и получите файл
files_none_match = Подходящих файлов нет.
files_tree = Файлы по областям
files_filter_error = ошибка
files_filter_errors = ошибки
files_filter_warning = предупреждение
files_filter_warnings = предупреждения
files_filter_hint = совет
files_filter_hints = советы
