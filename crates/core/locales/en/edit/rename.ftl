## Why an agent cannot be renamed. Each completes "because …".

rename_built_in = it is built in
rename_not_editable = { $file } cannot be edited from here
rename_no_name_field = it has no `name` field, and goes by the name of its file
rename_unfit = the new name must be a word of at most { $most } letters, digits, `-` and `_`
rename_taken = there is already an agent named `{ $other }`
rename_lifts_denial = a rule denies `{ $old }`, and another definition of that name would then run
rename_leaves_matcher = the matcher `{ $matcher }` in { $file } would no longer fit it. Change that matcher first
rename_leaves_rule = a rule or a hook in { $file } names it, and that file cannot be edited from here
