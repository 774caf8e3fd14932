## Why a value that was asked for is not in effect. Each completes "because …".

loss_outranked = { $stronger } comes first
loss_set_again = the `env` setting in `{ $file }` sets it again
loss_set_aside = { $variable } sets it aside
loss_callers_mode = a caller in `{ $mode }` overrides the field
loss_not_in_release = Claude Code { $release } does not read it
loss_hooks_turned_off = { $switch } turns them off
loss_model_not_listed = the `availableModels` setting does not list it
loss_plan_mode_takes_sessions_model = this release runs every agent in plan mode on the model that the session plans
    with
loss_fork_copies_caller = a fork always runs as its caller does
loss_ignored_in_main_conversation = the field does nothing for the main conversation
loss_ignored_in_plugin = a plugin's agent cannot set it
loss_ignored_in_agents_flag = `--agents` ignores this field
loss_dropped = Claude Code drops this value
loss_ignored_in_teammate = a teammate ignores this field
loss_teammate_asks = a teammate asks where its lead would refuse
loss_model_denied = the managed setting `deniedModels` rules it out
loss_effort_above_cap = `maxEffortLevel` caps the effort
loss_effort_needs_thinking = this model has that level only while thinking is on
loss_effort_is_for_sessions_model = it holds on the session's model only
loss_effort_setting_is_max = the setting cannot be `max`
loss_effort_in_user_settings = in the user's settings it does nothing on current models
loss_model_takes_no_effort = this model takes no effort level
loss_model_holds_its_effort = this release keeps the model at its default effort, unless `--effort` is given
loss_model_lacks_effort_level = this model does not have that level
loss_bypass_disabled = `disableBypassPermissionsMode` forbids it
loss_auto_disabled = `disableAutoMode` forbids it
loss_model_lacks_auto = the model lacks this mode
loss_mode_not_for_projects = a project's settings cannot choose this mode
loss_field_never_grants_bypass = the field never grants this mode
loss_background_false_does_not_choose = `false` leaves the choice to the call
loss_hooks_need_trust = hooks run only from a folder that you have trusted
loss_auto_memory_off = auto memory is off
