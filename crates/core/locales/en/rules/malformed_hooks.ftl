malformed_hooks_summary = `hooks` does not have the shape that Claude Code needs.
malformed_hooks_explanation =
    Under `hooks`, each event has a list. Each item of that list has an optional `matcher` and its own list called
    `hooks`, and each hook in there needs a `type`. If `hooks` is anything but a map of events, even an empty list,
    Claude Code skips the whole file. It also does so if `PreToolUse` or `PermissionRequest` has the wrong shape. For
    any other event it ignores only the hook at fault, and says nothing.

    The same shape is needed in settings, in a skill's frontmatter, and in a plugin's `hooks.json` or manifest. There, a
    fault in a hook that can block a tool loses the settings file, all the skill's hooks, or the whole plugin.

malformed_hooks_never_run = these hooks never run, because { $problem }
malformed_hooks_one_never_runs = this hook never runs, because { $problem }; the rest of the file still counts
malformed_hooks_none_runs = none of this file's hooks runs, because { $problem }
malformed_hooks_not_json = none of this file's hooks runs, because it is not strict JSON: { $error }
malformed_hooks_help =
    write each event as `PreToolUse: [{"{"} matcher: Bash, hooks: [{"{"} type: command, command: … {"}"}] {"}"}]`
malformed_hooks_empty_help = leave the field out when there are no hooks
malformed_hooks_remove = Remove it
