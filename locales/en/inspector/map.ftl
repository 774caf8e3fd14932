map_empty = No file here names an agent.
map_what_counts = The map follows `subagent_type`, `@agent-…` and agents' names in the prose of commands, skills, prompts
    and instruction files, a skill's `agent` field, and the matchers of hooks.
map_views = What the map shows
map_view_broken = Broken ({ $count })
map_view_all = All ({ $count })
map_no_neighbours = No file names this agent, and it names no other. Claude can still choose it by its description.
map_none_broken = No reference is known to be broken.
map_no_match = No name matches the filter.
map_copy = Copy as Mermaid
map_copied = Copied the map as Mermaid.
map_filter = Filter the map
map_filter_placeholder = Filter by name
map_show_more = Show more ({ $count } left)
map_in_words = The connections that work, in words
# $from is such as "the command `/ship`". $is_agent is whether an agent has that name.
map_connection = { $is_agent ->
    [true] { CAPITAL($from) } leads to `{ $name }`.
   *[false] { CAPITAL($from) } names `{ $name }`.
}
map_cannot_delegate = It has no Agent tool, so it cannot make that call.
map_gains_access = That gains access: the agent that runs can also { $capabilities }.
map_may_be_on_disk = No file here defines it, but one on your disk may.
map_badge_broken = Broken
map_badge_more_access = More access
map_badge_not_checked = Not checked
# Follows the links to the first few lines.
map_more_lines = and { $count } more { $count ->
    [one] line
   *[other] lines
}
map_picture = The map as a picture
