hooks_turned_off_summary = A setting or a flag turns off the hooks in an agent's file.
hooks_turned_off_explanation =
    `disableAllHooks`, `--bare` and `--safe-mode` turn off the hooks of agents too, and managed settings can allow only
    an administrator's hooks. The agent still runs. If one of its hooks was there to block a tool, nothing blocks that
    tool now.

hooks_turned_off_because = these hooks do not run, because { $reason }
hooks_turned_off_cause_label = the cause
hooks_turned_off_help = to block a tool without a hook, use `disallowedTools` or a deny rule
