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
