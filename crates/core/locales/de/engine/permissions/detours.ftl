detour_by_tool = Der Agent kann dasselbe mit { $tool_use } tun, und { $outcome }.
detour_by_child = Der Agent kann es einen Kind-Agenten wie { $child } mit { $tool_use } tun lassen, und { $outcome }.
detour_by_spelling = Eine andere Schreibweise kann ohne Nachfrage laufen. Grund: { $rule }.
