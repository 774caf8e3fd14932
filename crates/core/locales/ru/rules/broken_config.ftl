broken_config_summary = В `whichagent.toml` ошибка, поэтому whichagent ничего из него не использует.
broken_config_explanation =
    Это собственный файл whichagent, и Claude Code его не читает. Он должен быть корректным TOML и может содержать
    только ключи `claude-code`, `args`, `own-fields`, `ignore` и `expect`. Пока он не исправлен, заданные в нём версия,
    флаги и исключения не действуют.
broken_config_unused = whichagent ничего не использует из этого файла, так как { $error }
