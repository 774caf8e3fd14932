## Where a value comes from. Each completes "from …", and is also the subject of clauses.

origin_field = the `{ $name }` field
origin_setting = the `{ $key }` setting
origin_call = the call
origin_session = the session ({ $origin })
origin_parent = the calling agent `{ $name }`
origin_built_in = the built-in definition
origin_adjusted = { $asked }, { $step }

## Each is the `$step` of `origin_adjusted`.

adjustment_alias_moved = where { $variable } says what `{ $alias }` stands for
adjustment_narrowed = narrowed by { $setting } to the newest model that it allows
adjustment_default_moved = as far as { $setting } allows
adjustment_overridden = under the id that { $setting } gives it
adjustment_plan_mode = where plan mode runs `{ $asked }` as `{ $sent }`
adjustment_callers_version = where `{ $alias }` means the caller's own version
adjustment_retired = where the retired id runs as `{ $alias }`
adjustment_explore_limit = which goes no higher than Opus

## The default that a value comes from. Each is used as the origins above are.

fallback_plain = the default
fallback_starting_model = the default model
fallback_teammate = the rule for teammates
fallback_teammate_waits = the rule for the subagents of a teammate
fallback_models_effort = the model's default
fallback_models_effort_limit = the model's limit
fallback_terminal_mode = the default in a terminal
fallback_print_mode = this release's default under `-p`
fallback_nested_call_waits = the default for a nested call under `-p`
fallback_outside_git = a working folder outside git
fallback_researcher_name = its name, because no agent named Explore or Plan gets it
fallback_windows = the default on Windows
