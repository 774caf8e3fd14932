broken_call_summary =
    Ein Befehl, ein Skill, ein Prompt oder eine Anweisungsdatei ruft einen Agenten unter einem Namen auf, der ins Leere führt.
broken_call_explanation =
    Claude übergibt den Namen nach `subagent_type` oder `@agent-` an das Tool Agent, und Claude Code lehnt einen Aufruf
    ab, der keinen Agenten findet. Claude wählt dann vielleicht einen anderen oder erledigt die Arbeit selbst.

    Großschreibung, Leerzeichen, `-` und `_` spielen in einem Aufruf keine Rolle. Ein Plugin-Agent braucht seinen vollen
    Namen, `plugin:name`, auch im eigenen Plugin. Bei einem Agenten zählt das Feld `name`, nicht der Dateiname.

    Auch ein Satz wie „Verwende den **note-finder** Agenten“ ist ein Aufruf. Dort ergänzt Claude den Namen eines Plugins
    selbst.

    Ein Name, der außerhalb der angegebenen Dateien definiert sein kann, wird nicht geprüft. Das ist nur ein Hinweis.
broken_call_more = ab hier lehnt Claude Code { $count } { $count ->
    [one] weiteren Aufruf
   *[other] weitere Aufrufe
} dieser Datei ab
broken_call_not_checked = nicht geprüft: Kein Agent in diesen Dateien heißt { $names }
broken_call_add_files = ergänzen Sie die Dateien oder Plugins, die ihn definieren, damit er geprüft wird
