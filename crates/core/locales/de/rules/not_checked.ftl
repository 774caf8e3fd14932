not_checked_summary = whichagent kann etwas nicht prüfen, weil es nicht angegeben wurde oder unbekannt ist.
not_checked_explanation =
    Ein Skill oder MCP-Server, den Sie whichagent nicht gegeben haben, kann trotzdem existieren. Ein Modell kann neuer
    sein als whichagent, und whichagent kennt nicht die Wirkung jedes Flags und jeder Einstellung. Die Vorhersage läuft
    ohne sie weiter. Damit Skills und Server geprüft werden, ergänzen Sie die fehlenden Dateien oder markieren Sie den
    Workspace als vollständig.
not_checked_names = { $names } { $count ->
    [one] wird
   *[other] werden
} nicht geprüft: { $reason }
not_checked_skill = kein solcher Skill ist unter den angegebenen Dateien
not_checked_server = die Tools des MCP-Servers wurden nicht angegeben
not_checked_model = whichagent kennt dieses Modell nicht; es kann neu sein oder zu einem anderen Anbieter gehören
not_checked_file = diese Datei wurde nicht angegeben
not_checked_agent = aus den angegebenen Dateien wird kein Agent dieses Namens geladen
not_checked_shell_word = nur die Shell kennt den Wert, daher läuft die Vorhersage ohne ihn weiter
not_checked_unmodelled = whichagent weiß nicht, was das ändert, daher läuft die Vorhersage ohne es weiter
not_checked_flag = whichagent kennt ein solches Flag nicht, und wenn auch Claude Code es nicht kennt, startet es nicht
