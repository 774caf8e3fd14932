detour_by_tool = Агент может сделать то же через { $tool_use }, и { $outcome }.
detour_by_child =
    Агент может поручить дочернему агенту (например, { $child }) сделать то же через { $tool_use }, и { $outcome }.
detour_by_spelling = В другой записи это может выполниться без запроса. Причина — { $rule }.
