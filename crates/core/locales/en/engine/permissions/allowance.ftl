## Short labels for how freely an agent can do something.

allowance_level_never = never
allowance_level_only_exempt = only what never asks
allowance_level_unknown = unknown
allowance_level_after_asking = after asking
allowance_level_only_these = only these
allowance_level_classifier = if `auto` mode agrees
allowance_level_freely = freely

## The same in sentences. `$capability` is such as "run commands". `$action` is that, or one of the first two entries.

allowance_through_child = { $capability } through a child such as { $child }
# `$route` is such as "through Bash".
allowance_by_route = { $capability } { $route }
allowance_through_skill = { $capability } through a skill such as { $skill }
allowance_no_way = It has no way to { $capability }.
allowance_no_tool = It has no tool to { $capability } with.
allowance_own_hook = One of its own hooks runs a command without asking, which may { $capability }.
allowance_own_server = Its `mcpServers` starts a program without asking, which may { $capability }.
allowance_preloaded = A command in the skill { $skill } runs at each launch, without asking, and may { $capability }.
allowance_skills_command = It can load the skill { $skill }, whose text runs a command that may { $capability }.
allowance_never = Each attempt to { $capability } is refused.
allowance_only_exempt = It can { $action } only where that needs no approval.
allowance_after_asking = It can { $action } after you approve each use.
allowance_only_some = It can { $action } without asking, but only in some ways.
allowance_only_these = It can { $action } without asking only as { $rules } allows.
allowance_classifier = It can { $action } without asking you, if the classifier of `auto` mode agrees.
allowance_freely = It can { $action } without asking.
allowance_reading_commands = Commands that only read, such as `ls` or `git diff`, need no approval.
# Follows `allowance_reading_commands`.
allowance_file_commands = Nor do `rm`, `cp` and the like, inside the working folders.
allowance_memory_folders = Notes in a memory folder need no approval.
allowance_documentation_sites = Some documentation sites need no approval.
allowance_held_back = What matches { $rules } is held back.
allowance_hooks = A hook may allow or block any use.
# Ends a list of rules, after "or".
allowance_more_rules = one of { $count } more
