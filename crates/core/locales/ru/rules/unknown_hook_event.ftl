unknown_hook_event_summary = Ключ под `hooks` не является событием, поэтому его хуки никогда не выполняются.
unknown_hook_event_explanation =
    Claude Code игнорирует незнакомое событие, и регистр при этом важен. Хук под `preToolUse` никогда не выполняется, а
    значит, ничего не блокирует.
unknown_hook_event_never_runs = эти хуки никогда не выполняются, так как { $key } — не событие
unknown_hook_event_usual = обычные события — `PreToolUse`, `PostToolUse` и `Stop`
