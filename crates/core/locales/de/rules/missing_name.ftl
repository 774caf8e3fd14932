missing_name_summary = Ein Agent hat kein Feld `name`.
missing_name_explanation =
    Claude Code überspringt eine Datei ohne das Feld `name`. Der Dateiname dient nur in einem Plugin als Ersatz.
    `claude plugin validate` meldet das nicht.
missing_name_key_help = der Schlüssel muss genau `name` lauten, nicht { $key }
missing_name_help = ergänzen Sie { $line }; der Dateiname wird nicht verwendet
missing_name_use_file_name = Nach der Datei benennen
