refusal_agent_tool_denied = { $rule } запрещает инструмент Agent
refusal_session_lacks_agent_tool = { $switch } оставляет сеанс без инструмента Agent
refusal_agent_tool_not_listed = в списке `tools` вызывающего нет инструмента Agent
refusal_agent_tool_disallowed = список `disallowedTools` вызывающего отнимает инструмент Agent
refusal_nesting_turned_off = `{ $variable }` равна 1, и субагент не может вызвать другого
refusal_depth_limit = `{ $variable }` допускает только { $levels ->
    [one] { $levels } уровень
    [few] { $levels } уровня
   *[other] { $levels } уровней
} вложенности субагентов
refusal_no_nesting_by_default = субагент не может вызвать другого, пока этого не разрешит `{ $variable }`
refusal_default_depth_limit = допускается только { $levels ->
    [one] { $levels } уровень
    [few] { $levels } уровня
   *[other] { $levels } уровней
} вложенности субагентов: это значение `{ $variable }` по умолчанию
refusal_unread = файл агента `{ $name }` не читается: { $why }
refusal_not_in_session = агента `{ $name }` нет в этом сеансе: { $why }
refusal_skipped = Claude Code пропускает файл агента `{ $name }`: { $why }
refusal_short_name = агента плагина вызывают только по полному имени — `{ $full_name }`
refusal_not_listed = у агента, который ведёт сеанс, `{ $name }` не указан в `Agent(…)`
refusal_forks_turned_off = { $variable } отключает форки
refusal_forks_only_on_request = в этом сеансе `{ $fork }` есть только при `{ $variable }=1`
refusal_no_agent_tool = у вызывающего нет инструмента Agent
refusal_no_such_agent = вызывающему не доступен агент с именем `{ $name }`
refusal_ambiguous = это имя может означать { $names }
refusal_denied = его запрещает { $rule }
refusal_built_in_without_tools = в сеансе нет ни одного из его инструментов
refusal_no_tools = в его `tools` нет ни одного доступного ему инструмента
refusal_no_repository = ему нужен worktree, а сеанс идёт не в репозитории git
refusal_nested_fork = форк не может создать ещё один форк
refusal_bad_parameter = параметр вызова `{ $parameter }` не может иметь такое значение
refusal_between_names = {" "}или{" "}
refusal_skill_command = предзагружаемый навык выполняет { $command }, а без запроса это не разрешено
refusal_nested_teammate = участник команды и его субагенты не могут задать вызову `name`
refusal_background_child = участник команды и его субагенты не могут запустить агента в фоне
