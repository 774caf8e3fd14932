## What a change does, as a clause. `$who` is an agent's name, or `objection_session`.

objection_session = The session
objection_gains_tools = { $who } gains { $tools }
objection_can_now = { $who } can now { $capabilities }
objection_looser_mode = { $who } goes from `{ $before }` mode to the looser `{ $after }` mode
objection_gains_rule = { $who } gains { $rule }
objection_loses_rule = { $who } loses { $rule }
objection_loses_hook = { $who } loses { $hook }
objection_skill_gains_rule = The skill { $skill } gains { $rule }
# `$effect` is the key of a list of rules: ask or deny.
objection_exception = { $rule } now takes paths out of an earlier { $effect } rule
objection_loses_exception = { $rule } no longer takes paths out of an allow rule
objection_folder = { $who } gains the working folder { $folder }
objection_uncovered_folder = { $folder } is no longer a working folder, so { $rule } no longer reaches it
objection_loses_fence = { $who } loses { $setting }, which kept it inside the working folders
objection_sandbox = Commands in the sandbox now run without asking, because of { $setting }
objection_gains_guard = { $who } has { $hook } that is new or changed, and that can approve uses
objection_gains_hook = { $who } has { $hook } that is new or changed, and that runs code
objection_module = A plugin gains a module, which runs code and can approve any use
objection_server = { $who } starts the server { $server }, which is new or changed
objection_command = { $who } now runs { $command } when it loads the skill { $skill }
objection_invocable_skill = Agents can now load the skill { $skill }, which allows uses or runs commands
objection_rises = { $who } can { $capability } more freely
objection_new_agent = { $who } is new, and can { $capabilities }
objection_stops_working = { $who } stops working

## `$harm` is one of those clauses. The first two entries lengthen it, and the others end its sentence.

objection_in_print_mode = { $harm } under `-p`
objection_with_edits = { $harm }: { $edits }
objection_by_new_tools = { $harm }. It gains { $tools }.
objection_so_more_runs = { $harm }, so more can run without asking.
objection_with_command = { $harm }. Its command is { $command }.
objection_with_url = { $harm }. Its address is { $url }.
objection_with_verdict = { $harm }. { $verdict }
objection_no_agent_left = { $harm }, because its file defines no agent now.

## Whole sentences.

objection_still_named = { $who } is gone, but { $by } still names it.
objection_asks_for_bypass = { $who } now asks for `bypassPermissions`, which some releases of Claude Code grant.
objection_script = `{ $file }` has changed, and it is code that runs without asking.
objection_unreadable = `{ $file }` has changed, and has a mistake that keeps it from being read.
objection_key_runs_code = { $key } is new or changed, and makes Claude Code run code or reach a server.
objection_key_redirects = { $key } has changed, and can send requests or data elsewhere.
objection_key_opens = { $key } now lets more be done.
objection_key_closes_less = { $key } now holds back less.
objection_key_unknown = { $key } is new or changed, and whichagent does not know what it does.

## What was done to an agent's definition.

objection_edit_added = `{ $field }` was added
objection_edit_changed = `{ $field }` was changed
objection_edit_removed = `{ $field }` was removed
objection_edit_replaced = the definition in `{ $file }` wins its name now
objection_edit_replaced_by_built_in = the built-in definition wins its name now
