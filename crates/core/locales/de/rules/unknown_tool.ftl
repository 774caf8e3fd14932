unknown_tool_summary = Ein Eintrag in `tools` oder `disallowedTools` ist kein Name eines Tools.
unknown_tool_explanation =
    Der Name eines Tools muss exakt stimmen, auch in der Großschreibung. Jeden anderen Namen ignoriert Claude Code, ohne
    das zu melden. Bei `tools` erhält der Agent das Tool dann nicht. Bei `disallowedTools` behält er das Tool, das Sie
    entziehen wollten. Programme wie `git` sind keine Tools: Der Agent führt sie mit Bash aus.

    Die Korrektur für Namen eines anderen Assistenten schreibt die Tools, die dasselbe leisten, samt `Read`, wenn der
    Agent Dateien sehen konnte. Ein Name ohne Gegenstück bleibt in der Liste und wird gemeldet, bis Sie ihn ersetzen
    oder entfernen.
unknown_tool_not_tools = { $names } { $count ->
    [one] ist kein Tool von Claude Code und wird
   *[other] sind keine Tools von Claude Code und werden
} ignoriert
unknown_tool_needless = die Liste enthält schon das Tool, das dies leistet
unknown_tool_fix_remove = Entfernen
unknown_tool_omit_list = ein Agent ohne `tools` hat alle Tools
unknown_tool_empty_list = für eine leere Liste schreiben Sie `[]`
unknown_tool_mcp_or_program = ein MCP-Tool schreibt man `mcp__server__tool`, und Programme laufen über `Bash`
unknown_tool_keeps = { $entry } ist kein Tool, daher behält der Agent { $tool }
unknown_tool_does_nothing = { $entry } ist kein Tool und { $disallows ->
    [true] entfernt
   *[false] gewährt
} daher nichts
unknown_tool_match_exactly = Namen müssen exakt stimmen: Schreiben Sie `{ $tool }`
unknown_tool_foreign_needless =
    diese Namen gehören zu einem anderen Assistenten, und die Liste enthält schon die Tools, die dasselbe leisten
unknown_tool_foreign_nearest = diese Namen gehören zu einem anderen Assistenten; am nächsten { $count ->
    [one] kommt
   *[other] kommen
} hier { $tools }
unknown_tool_fix_translate = Tools von Claude Code verwenden
