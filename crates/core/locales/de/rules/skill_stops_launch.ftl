skill_stops_launch_summary = Ein vorab geladener Skill hat einen nicht erlaubten Befehl, daher kann der Agent nicht starten.
skill_stops_launch_explanation =
    Die Befehle im Text eines Skills laufen, wenn er vorab geladen wird, und Claude Code fragt dabei nie nach. Jeder
    muss durch eine Regel, durch `allowed-tools` des Skills oder durch den Modus des Aufrufers erlaubt sein. Modus und
    Tools des Agenten selbst zählen nicht. Ist ein Befehl nicht erlaubt, schlägt der Aufruf fehl.
skill_stops_launch_refused = jeder Aufruf dieses Agenten wird abgelehnt, denn { $obstacle }
skill_stops_launch_help = erlauben Sie den Befehl in `allowed-tools` des Skills oder nehmen Sie ihn aus dem Skill heraus
skill_stops_launch_command = der Befehl
