setup_missing = es gibt keine Datei und keinen Ordner `{ $path }`
setup_nothing_to_check = in `{ $path }` gibt es keine Agentendateien, Einstellungen oder Plugins
setup_bad_export = `{ $path }` ist nicht lesbar: { $cause }
