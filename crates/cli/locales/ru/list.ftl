list_legend = ТОКЕНЫ: описание, которое уходит с каждым запросом, + промпт. ДОСТУП: его строка ниже.
list_no_agents =
    В этом сеансе есть только встроенные агенты. `whichagent list PATH` перечисляет агентов плагина или папки.
list_built_in_folded = `--all` покажет ещё { $count ->
    [one] { $count } встроенного агента
    [few] { $count } встроенных агентов
   *[other] { $count } встроенных агентов
}.
list_offered = Основному диалогу { $count ->
    [one] доступен { $count } агент
    [few] доступны { $count } агента
   *[other] доступно { $count } агентов
}. `whichagent explain NAME` объясняет почему.
list_name_heading = ИМЯ
list_scope_heading = ОБЛАСТЬ
list_status_heading = СТАТУС
list_model_heading = МОДЕЛЬ
list_effort_heading = УСИЛИЯ
list_turns_heading = ХОДЫ
list_tokens_heading = ТОКЕНЫ
list_access_heading = ДОСТУП
list_file_heading = ФАЙЛ
list_installed_release = { $release } (установленная версия)
list_session = Claude Code { $release } { $is_terminal ->
    [true] в терминале
   *[false] через `claude -p`
}, модель { $model }, режим { $mode }
