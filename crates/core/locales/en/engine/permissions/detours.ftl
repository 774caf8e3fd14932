## Another way to the same effect. `$outcome` is a clause such as "it runs without asking".

detour_by_tool = The agent can do the same with { $tool_use }, and { $outcome }.
detour_by_child = The agent can have a child such as { $child } do it with { $tool_use }, and { $outcome }.
detour_by_spelling = Another spelling of it can run without asking, because of { $rule }.
