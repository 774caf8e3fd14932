ineffective_wildcard_summary = `*` в списке охватывает не то, что кажется.
ineffective_wildcard_explanation =
    Работают только два шаблона: `mcp__server__*` — в `tools` и `disallowedTools`, и `mcp__*` — только в
    `disallowedTools`. Другие шаблоны, например `Web*` и `mcp__server__get_*`, ни с чем не совпадают. Одиночная `*` в
    `tools` означает все инструменты. В `disallowedTools` или `skills` из-за неё Claude Code игнорирует весь список.
ineffective_wildcard_in_disallowed =
    из-за `*` Claude Code игнорирует весь список `disallowedTools`, и ни один инструмент не отнимается
ineffective_wildcard_in_disallowed_help = перечислите инструменты или напишите `tools: []`, чтобы не давать ни одного
ineffective_wildcard_remove = Удалить `*`
ineffective_wildcard_in_tools = `*` даёт все инструменты, поэтому остальная часть списка не действует
ineffective_wildcard_in_tools_help = оставьте либо `*`, либо имена
ineffective_wildcard_in_skills =
    из-за `*` Claude Code игнорирует весь список `skills`, и ни один навык не предзагружается
ineffective_wildcard_in_skills_help = перечислите навыки по именам
ineffective_wildcard_pattern = { $pattern } не совпадает ни с одним инструментом и потому ничего не { $disallows ->
    [true] отнимает
   *[false] даёт
}
ineffective_wildcard_pattern_help = перечислите инструменты или укажите сервер целиком как `mcp__server`
ineffective_wildcard_name_each = Перечислить инструменты
