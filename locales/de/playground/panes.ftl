playground_files = Dateien
playground_editor = Editor
playground_result = Ergebnis
playground_overview = Übersicht
playground_pane = Ansicht
playground_no_files = Es gibt keine Dateien.
playground_new_agent = Neuen Agenten schreiben
playground_copy_refused = Der Browser hat das Kopieren nicht erlaubt. Markieren Sie den Text und kopieren Sie ihn von Hand.
