uses_empty = name a command, a path or a tool
# This and the next five are said of an agent or the session, as the entries of fact.ftl are.
uses_runs = can use `{ $tool_use }` without asking
uses_asks = must ask before `{ $tool_use }`
uses_denied = is denied `{ $tool_use }`
uses_no_tool = has no tool for `{ $tool_use }`
uses_left_to_hook = leaves `{ $tool_use }` to a hook
uses_uncertain = may or may not get to use `{ $tool_use }`
uses_because = { $clause }, because { $cause }
# $why and $way are whole sentences.
uses_left_open = may or may not get to use `{ $tool_use }` ({ $why })
uses_has_way_round = has a way round what stops `{ $tool_use }` ({ $way })
