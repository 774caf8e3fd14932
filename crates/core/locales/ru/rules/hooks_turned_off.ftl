hooks_turned_off_summary = Настройка или флаг отключает хуки из файла агента.
hooks_turned_off_explanation =
    `disableAllHooks`, `--bare` и `--safe-mode` отключают и хуки агентов, а управляемые настройки могут разрешить только
    хуки администратора. Сам агент при этом работает. Если один из его хуков должен был блокировать инструмент, теперь
    этот инструмент ничто не блокирует.
hooks_turned_off_because = эти хуки не выполняются, так как { $reason }
hooks_turned_off_cause_label = причина
hooks_turned_off_help = чтобы заблокировать инструмент без хука, используйте `disallowedTools` или правило deny
