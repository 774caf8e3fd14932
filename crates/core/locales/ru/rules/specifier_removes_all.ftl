specifier_removes_all_summary = В `disallowedTools` запись со скобками отнимает инструмент целиком.
specifier_removes_all_explanation =
    `Bash(git push *)` в `disallowedTools` отнимает весь Bash, а с ним и Monitor. Чтобы заблокировать только некоторые
    команды, поместите правило в `permissions.deny` файла настроек или используйте хук `PreToolUse`.
specifier_removes_all_whole_tool = { $entry } отнимает { $tool } целиком
specifier_removes_all_use_deny = чтобы заблокировать только это, перенесите правило в `permissions.deny` файла настроек
