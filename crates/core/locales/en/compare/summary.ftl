comparison_nothing_changes = Nothing changes.
comparison_agents_appear = { $agents } { $count ->
    [one] appears
   *[other] appear
}.
comparison_agents_vanish = { $agents } { $count ->
    [one] vanishes
   *[other] vanish
}.
comparison_agents_change_hands = { $agents } { $count ->
    [one] changes hands
   *[other] change hands
}.
# Ends a list of agents, after "and".
comparison_other_agents = { $count } other agents
comparison_access_widens = Access widens.

## `$whom` is a list of agents, or `comparison_main_conversation`.

comparison_main_conversation = the main conversation
comparison_access_changes = The access changes for { $whom }.
comparison_tools_change = The tools change for { $whom }.
comparison_fields_change = The { $fields } { $count ->
    [one] changes
   *[other] change
} for { $whom }.
comparison_fields_and_tools_change = The { $fields } and tools change for { $whom }.

## Labels that complete "the agent …".

comparison_kind_appears = appears
comparison_kind_vanishes = vanishes
comparison_kind_changes_hands = changes hands
comparison_kind_changes = changes

## Labels that complete "access …".

comparison_direction_widens = widens
comparison_direction_narrows = narrows
