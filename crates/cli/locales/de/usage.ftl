usage_heading = Aufruf:
usage_commands = Befehle:
usage_arguments = Argumente:
usage_options = Optionen:
usage_help_command = Diese Meldung oder die Hilfe der genannten Unterbefehle ausgeben
usage_help = Hilfe ausgeben
usage_short_help = Hilfe ausgeben (mehr mit '--help')
usage_long_help = Hilfe ausgeben (Kurzfassung mit '-h')
usage_version = Version ausgeben
usage_color = Legt fest, wann Farbe verwendet wird
usage_variable = [Variable: { $name }={ $value }]
usage_default = [Standard: { $value }]
usage_possible_values = [mögliche Werte: { $values }]
usage_values_heading = Mögliche Werte:
usage_quoted = „{ $text }“
usage_unknown_argument = unerwartetes Argument { $arg }
usage_unknown_subcommand = unbekannter Unterbefehl { $subcommand }
usage_missing_subcommand = { $command } braucht einen Unterbefehl, aber keiner wurde angegeben
usage_missing_arguments = diese erforderlichen Argumente fehlen: { $args }
usage_repeated = das Argument { $arg } darf nicht mehrfach vorkommen
usage_conflict = das Argument { $arg } lässt sich nicht mit { $prior } verwenden
usage_missing_value = { $arg } braucht einen Wert, aber keiner wurde angegeben
usage_invalid_value = ungültiger Wert { $value } für { $arg }
usage_refused_value = ungültiger Wert { $value } für { $arg }: { $why }
usage_unexpected_value = unerwarteter Wert { $value } für { $arg }; es wurde kein weiterer erwartet
usage_not_utf8 = mindestens ein Argument enthält ungültiges UTF-8
usage_tip = Tipp: { $tip }
usage_similar = es gibt { $count ->
    [one] { $kind ->
        [subcommand] einen ähnlichen Unterbefehl
        [argument] ein ähnliches Argument
       *[value] einen ähnlichen Wert
    }
   *[other] { $kind ->
        [subcommand] ähnliche Unterbefehle
        [argument] ähnliche Argumente
       *[value] ähnliche Werte
    }
}: { $names }
usage_order = zuerst kommt der Unterbefehl, dann seine Flags und nach '--' die von Claude Code
usage_more = Mehr erfahren Sie mit '--help'.
