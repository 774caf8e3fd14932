unknown_hook_event_summary = A key under `hooks` is not an event, so its hooks never run.
unknown_hook_event_explanation =
    Claude Code ignores an event that it does not know, and capitals matter. A hook under `preToolUse` never runs, so it
    blocks nothing.

unknown_hook_event_never_runs = these hooks never run, because { $key } is not an event
unknown_hook_event_usual = the usual events are `PreToolUse`, `PostToolUse` and `Stop`
