malformed_hooks_summary = `hooks` does not have the shape that Claude Code needs.
malformed_hooks_explanation =
    Under `hooks`, each event has a list. Each item of that list has an optional `matcher` and its own list called
    `hooks`, and each hook in there needs a `type`. If `hooks` is anything but a map of events, even an empty list,
    Claude Code skips the whole file. It also does so if `PreToolUse` or `PermissionRequest` has the wrong shape. For
    any other event it ignores only that event.

malformed_hooks_never_run = these hooks never run, because { $problem }
malformed_hooks_help =
    write each event as `PreToolUse: [{"{"} matcher: Bash, hooks: [{"{"} type: command, command: … {"}"}] {"}"}]`
malformed_hooks_empty_help = leave the field out when there are no hooks
malformed_hooks_remove = Remove it
malformed_hooks_reshape = Put it in that shape
