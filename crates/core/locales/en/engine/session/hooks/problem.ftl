## Each completes "because …".

hook_problem_not_a_map = `hooks` is { $kind }, not a map of events
hook_problem_misplaced_event = `{ $event }` is not directly under `hooks`
hook_problem_misplaced_group = a list of hooks is not under an event in `hooks`
hook_problem_not_a_list = `{ $event }` is not a list of `{"{"}matcher, hooks{"}"}` items
hook_problem_matcher_not_text = `{ $event }` has a `matcher` that is not text
hook_problem_group_without_hooks = `{ $event }` has an item without a `hooks` list
hook_problem_handler_without_type = `{ $event }` has a hook without a `type`
hook_problem_unknown_type = `{ $event }` has a hook of an unknown `type`
hook_problem_missing_text = `{ $event }` has a `{ $handler_type }` hook whose `{ $key }` is missing or not text
hook_problem_wrong_option = `{ $event }` has a hook whose `{ $key }` is not { $wanted }
hook_problem_not_a_url = `{ $event }` has a `url` that is no URL
hook_problem_timeout_not_positive = `{ $event }` has a `timeout` that is not a positive number
