example_is_clean = Das Beispiel hat keinen Fehler und keine Warnung.
example_stale_link = Der Link enthält nicht das Beispiel darüber. `whichagent link-docs` schreibt ihn neu.
example_unknown_option = `{ $key }` ist keine der Optionen { $options }
example_block_twice = dieses Beispiel hat schon einen Block für `{ $block }`
example_session_not_json = der Block muss ein JSON-Objekt sein: { $error }
example_has_problem = Das Beispiel hat { $is_error ->
    [true] den Fehler
   *[false] die Warnung
} `{ $rule }`: { $message }. Soll es genau das zeigen, geben Sie ihm eine Erwartung.
