## What a change does, as a clause. `$who` is an agent's name, or `objection_session`.

objection_session = The session
objection_gains_tools = { $who } gains { $tools }
objection_can_now = { $who } can now { $capabilities }
objection_looser_mode = { $who } goes from `{ $before }` mode to the looser `{ $after }` mode
objection_gains_rule = { $who } gains { $rule }
objection_loses_rule = { $who } loses { $rule }
objection_loses_hook = { $who } loses { $hook }
objection_stops_working = { $who } stops working

## `$harm` is one of those clauses. The first two entries lengthen it, and the others end its sentence.

objection_in_print_mode = { $harm } under `-p`
objection_with_edits = { $harm }: { $edits }
objection_by_new_tools = { $harm }. It gains { $tools }.
objection_so_more_runs = { $harm }, so more can run without asking.
objection_with_verdict = { $harm }. { $verdict }
objection_no_agent_left = { $harm }, because its file defines no agent now.

## What was done to an agent's definition.

objection_edit_added = `{ $field }` was added
objection_edit_changed = `{ $field }` was changed
objection_edit_removed = `{ $field }` was removed
objection_edit_replaced = the definition in `{ $file }` wins its name now
objection_edit_replaced_by_built_in = the built-in definition wins its name now
