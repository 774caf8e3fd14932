missing_name_summary = Ein Agent hat kein Feld `name`.
missing_name_explanation =
    Claude Code überspringt eine Datei ohne das Feld `name`. Der Dateiname dient nur in einem Plugin als Ersatz.
    `claude plugin validate` meldet das nicht.
