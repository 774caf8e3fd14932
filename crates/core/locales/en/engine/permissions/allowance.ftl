## Short labels for how freely an agent can do something.

allowance_level_never = never
allowance_level_after_asking = after asking
allowance_level_only_these = only these
allowance_level_classifier = if `auto` mode agrees
allowance_level_freely = freely

## The same in sentences. `$capability` is such as "run commands". `$action` is that, or one of the first two entries.

allowance_through_child = { $capability } through a child such as { $child }
# `$route` is such as "through Bash".
allowance_by_route = { $capability } { $route }
allowance_no_way = It has no way to { $capability }.
allowance_own_hook = One of its own hooks runs a command.
allowance_never = Each attempt to { $capability } is refused, because `dontAsk` mode never asks.
allowance_after_asking = It can { $action } after you approve each use.
allowance_only_in_memory = It can { $action } without asking, but only in its memory folder.
allowance_only_these = It can { $action } without asking only as { $rules } allows.
allowance_classifier = It can { $action } without asking you, if the classifier of `auto` mode agrees.
allowance_freely = It can { $action } without asking.
allowance_reading_commands = Commands that only read, such as `ls` or `git diff`, need no approval.
# Follows `allowance_reading_commands`.
allowance_file_commands = Nor do `rm`, `cp` and the like, inside the working folders.
allowance_held_back = What matches { $rules } is held back.
allowance_hooks = A hook may allow or block any use.
# Ends a list of rules, after "or".
allowance_more_rules = one of { $count } more
