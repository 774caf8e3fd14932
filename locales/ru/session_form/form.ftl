session_form_see_call = Модель, усилия и вложенность отдельного вызова задаются здесь: { $link }.
session_form_result = `{ $value }`, источник: { $origin }
session_form_no_effort = нет
session_form_tools = Инструменты: { $count ->
    [0] нет
   *[other] { $tools }
}
session_form_try_a_call = Пробный вызов
session_form_title = Сеанс
session_form_start = Начать с команды
session_form_kind = Вид сеанса
session_form_conversation = Основной диалог
session_form_flags = Флаги
session_form_variables = Переменные
session_form_servers = MCP-серверы
session_form_project = Проект
session_form_platform = Операционная система
session_form_not_given = не задано
session_form_model = Модель
session_form_effort = Усилия
session_form_mode = Режим разрешений
session_form_agent = Сеанс ведёт агент
session_form_no_agent = нет
session_form_folder = Рабочая папка
session_form_terminal = В терминале
session_form_terminal_about = Обычный способ. Сеанс начинается в режиме `{ $mode }`.
session_form_print = Через `claude -p`
session_form_print_about = Как в скрипте или CI. Начинается в режиме `{ $mode }`.
session_form_git = Это репозиторий git
session_form_git_about = Агенты читаются от рабочей папки до его корня, `project`.
session_form_trusted = Папка доверенная
session_form_trusted_about = Это нужно хукам проекта и MCP-серверам, определённым в файле агента.
session_form_complete = Это вся конфигурация
session_form_complete_about =
    Если навыка, сервера или агента здесь нет, считается, что его нет вообще. Без флажка он просто не проверяется.
