ignored_setting_summary = Флаг или настройка корректны, но не действуют там, где заданы.
ignored_setting_explanation =
    Некоторые настройки работают только в определённых файлах. `effortLevel` в настройках пользователя не действует на
    текущих моделях. Настройки проекта не могут выбрать режим `auto` или `bypassPermissions`. Некоторые ключи работают
    только в управляемых настройках. Если `--agents` указан дважды, Claude Code читает только последний.
ignored_setting_value = { $origin } не даёт сеансу значение `{ $value }`: { $reason }
ignored_setting_only_managed = `{ $key }` игнорируется, так как действует только в управляемых настройках
ignored_setting_earlier_agents = эти агенты не определены, так как действует только последний `--agents`
ignored_setting_earlier_agents_help = соберите их всех в один объект JSON
ignored_setting_subagent_model = { $origin } не действует на { $agents }: собственное поле `model` агента важнее
ignored_setting_subagent_model_help = с `{ $variable }=1` это значение переопределит любое поле `model`
ignored_setting_subagent_model_first = до Claude Code { $release } { $origin } важнее, чем поле `model` у { $agents }
ignored_setting_subagent_model_first_help =
    чтобы каждый агент работал на своей модели, уберите это значение или обновите Claude Code
