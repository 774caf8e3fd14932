leaky_deny_summary =
    A command that a deny or ask rule names runs without asking when it is spelled another ordinary way.
leaky_deny_explanation =
    A rule matches the text of a command, not what the command does. `Bash(git push *)` does not match `git -C . push`,
    and `Bash(rm -rf *)` does not match `rm -fr build`. That matters when an allow rule or the mode lets the other
    spelling run.

    The dependable way is to allow only the commands that are needed, so that every other spelling asks.

# $limit is a deny or ask rule, and $rule an allow rule.
leaky_deny_by_rule = { $limit } does not match { $command }, which { $rule } lets run without asking
leaky_deny_by_mode = { $limit } does not match { $command }, which the permission mode lets run without asking
leaky_deny_replace_rule = replace { $rule } with rules for the commands that are needed
leaky_deny_change_mode = use a mode that asks, or a `PreToolUse` hook
# The label of a related place.
leaky_deny_allowed_here = this allows it
