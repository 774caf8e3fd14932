paste_agents_gone = `--agents` definiert { $names } nicht mehr.
paste_no_free_settings = das Projekt hat beide Einstellungsdateien; fügen Sie den Text in eine davon ein
paste_kept = Von vorher behalten, damit kein Agent verloren geht: { $kept }.
paste_variables_removed = Entfernt, da dieser Befehl sie nicht setzt: { $names }.
