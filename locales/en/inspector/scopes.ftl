scopes_about = When several scopes define this name, Claude Code uses the highest one that loads. It never mixes their
    fields.
scopes_ladder = Scopes, strongest first
scopes_more = And { $count } more.
scopes_plugin_prefix = It is called `{ $name }`. A plugin's agent has the plugin's name in front, so it never competes
    with another scope.
# Stands in place of a built-in agent's file.
scopes_built_in = Claude Code's own
scopes_another_name = another name
scopes_move_here = Move here
# A screen reader says it straight after "Move here".
scopes_move_to = , to { $scope }
scopes_difference = How the two definitions differ
scopes_no_difference = The two definitions say the same.
scopes_difference_legend = Lines with − are in `{ $unused }`, which is not used. Lines with + are in `{ $used }`, which
    is.
scopes_not_shown = Claude Code does not show this agent?
scopes_check_restart = Restart Claude Code: an agents folder that was made after the session began is not watched.
scopes_check_folder = Check the working folder. This answer is for a session that starts in `{ $folder }`.
scopes_check_version = Check `claude --version`. This answer is for { $release }.
scopes_check_scopes = A scope that is not here may shadow or deny it. `whichagent list` reads them all from your disk.
scopes_check_debug = `claude --debug` logs why a file was skipped.
