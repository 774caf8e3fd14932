hook_unreadable_input = die Standardeingabe ist nicht das JSON, das Claude Code einem Hook gibt
hook_found = whichagent sagt vorher, wie Claude Code seine Konfiguration liest. Es findet nach dieser Änderung { $count } { $count ->
    [one] neues Problem
   *[other] neue Probleme
} in `{ $file }`. Ein Fehler verhindert, dass etwas geladen wird, eine Warnung bedeutet, dass es nicht wie geschrieben funktioniert, und ein Hinweis ist eine Empfehlung.
hook_more = `whichagent check` listet { $count } mehr auf.
