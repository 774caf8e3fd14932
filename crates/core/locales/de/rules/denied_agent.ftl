denied_agent_summary = Ein Agent wird geladen, aber eine deny-Regel verbirgt ihn.
denied_agent_explanation =
    Eine deny-Regel `Agent(name)` oder `Task(name)` verbirgt den Agenten mit genau diesem Namen vor Claude, und Aufrufe
    werden abgelehnt. Die Regel kann in jeder Einstellungsdatei oder in `--disallowedTools` stehen. Claude Code wendet
    die deny-Regeln aller Dateien zusammen an, daher holt eine allow-Regel in einer anderen Datei den Agenten nicht
    zurück.
denied_agent_by_rule = nichts kann diesen Agenten aufrufen, weil { $rule } ihn verweigert
denied_agent_rule_label = die Regel
