cannot_start_summary = Ein Flag hat einen Wert, der den Start von Claude Code verhindert.
cannot_start_explanation =
    In einer Agentendatei ignoriert Claude Code ein Feld mit falschem Wert. In `--agents` verhindert ein falscher Wert
    den Start. Das JSON muss strikt sein, jeder Agent braucht `description` und `prompt`, Listen müssen JSON-Arrays
    sein, und jeder Wert muss den richtigen Typ haben. Auch ein falsch geschriebenes Flag oder ein unbekannter
    Berechtigungsmodus verhindert den Start.
cannot_start_because = Claude Code startet nicht, denn { $reason }
cannot_start_array_help = schreiben Sie { $array }
cannot_start_make_array = In Array umwandeln
