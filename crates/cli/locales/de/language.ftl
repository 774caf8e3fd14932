language_flag =
    Die Sprache der Ausgabe: `en`, `de`, `ru` oder `zh`; Standard ist `WHICHAGENT_LANG`, sonst Englisch. JSON bleibt
    englisch
language_unknown = schreiben Sie { $tags }
