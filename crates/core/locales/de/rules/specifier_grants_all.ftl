specifier_grants_all_summary = In `tools` schränkt der Teil in Klammern das Tool nicht ein.
specifier_grants_all_explanation =
    `Bash(git diff *)` in `tools` gibt dem Agenten Bash für jeden Befehl, weil Claude Code den Teil in Klammern
    ignoriert. Um Befehle einzuschränken, verwenden Sie Berechtigungsregeln in einer Einstellungsdatei oder einen
    `PreToolUse`-Hook. `Agent(a, b)` begrenzt die aufrufbaren Subagenten nur, wenn der Agent mit `--agent` die Sitzung
    führt.
specifier_grants_all_any_agent = { $entry } lässt einen Subagenten jeden Agenten aufrufen
specifier_grants_all_deny_agent = die Namen zählen nur mit `--agent`; um einen zu sperren, verweigern Sie `Agent(name)`
specifier_grants_all_whole_tool = { $entry } gewährt { $tool } ganz
specifier_grants_all_use_rules = um ein Tool einzuschränken, verwenden Sie Berechtigungsregeln oder einen `PreToolUse`-Hook
