ineffective_wildcard_summary = Ein `*` in einer Liste passt nicht auf das, wonach es aussieht.
ineffective_wildcard_explanation =
    Nur zwei Muster funktionieren: `mcp__server__*` in `tools` und `disallowedTools` sowie `mcp__*` allein in
    `disallowedTools`. Andere Muster wie `Web*` und `mcp__server__get_*` passen auf nichts. Ein einzelnes `*` bedeutet
    in `tools` alle Tools. In `disallowedTools` oder `skills` lässt es Claude Code die ganze Liste ignorieren.
ineffective_wildcard_in_disallowed = wegen eines `*` ignoriert Claude Code `disallowedTools` ganz, sodass kein Tool entfernt wird
ineffective_wildcard_in_disallowed_help = nennen Sie jedes Tool oder schreiben Sie `tools: []` für gar keines
ineffective_wildcard_remove = `*` entfernen
ineffective_wildcard_in_tools = ein `*` gewährt alle Tools, daher bewirkt der Rest dieser Liste nichts
ineffective_wildcard_in_tools_help = behalten Sie entweder das `*` oder die Namen
ineffective_wildcard_in_skills = wegen eines `*` ignoriert Claude Code `skills` ganz, sodass kein Skill vorab geladen wird
ineffective_wildcard_in_skills_help = nennen Sie jeden Skill
ineffective_wildcard_pattern = { $pattern } passt auf kein Tool und { $disallows ->
    [true] entfernt
   *[false] gewährt
} daher nichts
ineffective_wildcard_pattern_help = nennen Sie jedes Tool oder einen ganzen Server als `mcp__server`
ineffective_wildcard_name_each = Jedes Tool nennen
