broad_allow_behind_tools_summary =
    `tools` scheint die Befehle eines Agenten zu begrenzen, aber eine allow-Regel lässt andere ohne Nachfrage zu.
broad_allow_behind_tools_explanation =
    `Bash(git diff *)` in `tools` gibt dem Agenten ganz Bash, und über jeden Befehl entscheiden dann die
    Berechtigungsregeln der Sitzung. Mit `Bash(git *)` unter `allow` kann dieser Agent ohne Abfrage pushen. allow-Regeln
    gelten für alle Agenten der Sitzung gleich.
broad_allow_behind_tools_runs_more = trotz { $entry } kann dieser Agent ohne Nachfrage alles ausführen, was { $rule } erlaubt
broad_allow_behind_tools_allowed_here = dies erlaubt es
broad_allow_behind_tools_narrow = fassen Sie die allow-Regel enger oder sichern Sie den Agenten mit einem `PreToolUse`-Hook ab
