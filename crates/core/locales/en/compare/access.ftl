## How an agent can do something, on one side of a comparison.

# Such as "freely, through Bash".
access_change_by_route = { $level }, { $route }
# Such as "freely, with the deny rule `Bash(rm *)`".
access_change_with = { $label }, with { $what }
access_change_in_mode = { $label }, in `{ $mode }` mode
access_change_with_new_code = { $label }, with more code that runs
