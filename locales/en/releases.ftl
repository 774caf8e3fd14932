releases_about = The release of Claude Code that these predictions are for. whichagent is not Anthropic's.
releases_picker = Release of Claude Code
releases_latest = Latest ({ $release })
releases_unknown = { $release } (not known)
releases_pinned = This workspace is pinned to Claude Code { $release }. The latest is { $latest }.
releases_see_latest = See it on the latest
releases_compare = Compare releases
releases_from = From release
releases_to = To release
releases_current = shown on the page
releases_switch_to = Switch to { $release }
releases_no_difference = For this workspace, nothing that we model differs between { $before } and { $after }.
releases_show_more = Show more of the other { $count }
releases_main_conversation = The main conversation
releases_definition = definition
releases_no_such_agent = There is no such agent.
# Follows an agent's name. $change says how the agent differs.
releases_change = { $is_built_in ->
    [true] (built-in) { $change }
   *[false] { $change }
}
# This or the next stands under a value.
releases_by_default = by default
releases_from_origin = from { $origin }
releases_tools = tools that the other lacks
# Stands under some tools.
releases_tools_missing = missing on { $release }: { $cause }
releases_no_tools = none
releases_timeline = Timeline
releases_widens_access = widens access
releases_timeline_working = Going through the releases…
releases_timeline_agent = Follow
releases_timeline_every_agent = Every agent
releases_timeline_found_for_agent = { $count ->
    [0] Nothing changes for this agent from { $oldest } on.
    [one] Something changes for this agent in { $count } release since { $oldest }.
   *[other] Something changes for this agent in { $count } releases since { $oldest }.
}
releases_timeline_found = { $count ->
    [0] Nothing changes for this workspace from { $oldest } on.
    [one] Something changes for this workspace in { $count } release since { $oldest }.
   *[other] Something changes for this workspace in { $count } releases since { $oldest }.
}
