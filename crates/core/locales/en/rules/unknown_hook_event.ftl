unknown_hook_event_summary = A key under `hooks` is not an event, so its hooks never run.
unknown_hook_event_explanation =
    Claude Code ignores an event that it does not know, and capitals matter. A hook under `preToolUse` never runs, so it
    blocks nothing.
