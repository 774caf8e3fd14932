try_tool_nothing_typed =
    Geben Sie einen Befehl, einen Pfad, eine Adresse oder ein Tool mit seiner Eingabe ein, etwa `Write(notes.txt)`.
    Nichts wird ausgeführt oder abgerufen.
try_tool_input = Befehl, Pfad oder Adresse
try_tool_mode = Modus der Sitzung
try_tool_mode_overruled = Etwas anderes hat Vorrang vor `{ $mode }`. Das Formular „Sitzung“ sagt, was.
try_tool_examples = Beispiele
try_tool_who = Wer es versucht
try_tool_beaten_rules = Regeln, die auch passen, aber nicht entscheiden
try_tool_hooks = Hooks, die es sehen würden
try_tool_hooks_not_run = whichagent führt nie einen Hook aus und kennt daher deren Antwort nicht.
try_tool_more_agents = und { $count } { $count ->
    [one] mehr
   *[other] weitere
}
