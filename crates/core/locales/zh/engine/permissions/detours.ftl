detour_by_tool = 该代理可以用 { $tool_use } 达到同样的效果，结果是{ $outcome }。
detour_by_child = 该代理可以让下级代理（如 { $child }）用 { $tool_use } 代劳，结果是{ $outcome }。
detour_by_spelling = 由于 { $rule }，换一种写法就能不经询问运行。
