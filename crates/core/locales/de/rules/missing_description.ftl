missing_description_summary = Ein Agent hat keine `description`.
missing_description_explanation =
    Claude wählt einen Agenten nach seiner Beschreibung, daher wird eine Datei ohne sie übersprungen. In einem Plugin
    wird sie mit einem Platzhalter geladen, und Claude kann nicht wissen, wann der Agent passt.
missing_description_in_plugin = Claude erfährt über diesen Agenten nur { $description }
missing_description_key_help = der Schlüssel muss genau `description` lauten, nicht { $key }
missing_description_help = ergänzen Sie eine `description`, die sagt, wann dieser Agent zu verwenden ist
