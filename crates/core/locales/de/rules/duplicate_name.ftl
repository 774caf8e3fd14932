duplicate_name_summary = Zwei Dateien in einem Agentenordner haben denselben Namen, und jede kann gewinnen.
duplicate_name_explanation =
    Claude Code erkennt einen Agenten am Feld `name`, nicht an Dateiname oder Unterordner. Haben zwei Dateien in einem
    Agentenordner denselben Wert in `name`, sagt es nicht, welche es verwendet. In unseren Aufzeichnungen war es immer
    der zuletzt sortierte Pfad, aber verlassen Sie sich nicht darauf.
duplicate_name_tied = { $name } ist auch der Name in { $file }, und welche Datei gewinnt, ist nicht festgelegt
duplicate_name_help = geben Sie jeder in `name` einen eigenen Namen oder löschen Sie eine
duplicate_name_other_label = die andere Definition
