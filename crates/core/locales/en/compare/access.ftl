## How an agent can do something, on one side of a comparison.

# Such as "freely, through Bash".
access_change_by_route = { $level }, { $route }
# Such as "freely, with the deny rule `Bash(rm *)`".
access_change_with_rule = { $label }, with { $rule }
access_change_with_hook = { $label }, with { $hook }
