## Each completes "because …".

start_mistyped_flag = `{ $typed }` is not a flag, though `{ $meant }` is
start_not_in_release = release { $release } does not know `{ $word }`
start_flag_without_value = `{ $flag }` has no value
start_unknown_mode = `{ $mode }` is not a permission mode
start_unknown_setting_source = `{ $source }` is not a setting source: those are `user`, `project` and `local`
start_no_main_agent = `--agent` names `{ $name }`, and no agent of that name loads
start_release_forbidden = the managed setting `{ $key }` rules out release { $release }
start_flag_forbidden = the managed setting `disableSideloadFlags` forbids `{ $flag }`
start_no_model_left = the managed settings leave no model that it can start on by default
start_bypass_in_restricted_mode = restricted mode does not allow `bypassPermissions`
