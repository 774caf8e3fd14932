origin_field = { FORM() ->
    [dative] dem Feld `{ $name }`
   *[other] das Feld `{ $name }`
}
origin_setting = { FORM() ->
    [dative] der Einstellung `{ $key }`
   *[other] die Einstellung `{ $key }`
}
origin_call = { FORM() ->
    [dative] dem Aufruf
    [accusative] den Aufruf
   *[other] der Aufruf
}
origin_session = { FORM() ->
    [dative] der Sitzung ({ $origin })
   *[other] die Sitzung ({ $origin })
}
origin_parent = { FORM() ->
    [dative] dem aufrufenden Agenten `{ $name }`
    [accusative] den aufrufenden Agenten `{ $name }`
   *[other] der aufrufende Agent `{ $name }`
}
origin_built_in = { FORM() ->
    [dative] der integrierten Definition
   *[other] die integrierte Definition
}
origin_adjusted = { FORM($asked) } ({ $step })
adjustment_alias_moved = wobei { $variable } bestimmt, wofür `{ $alias }` steht
adjustment_narrowed = durch { FORM($setting, "accusative") } auf das neueste erlaubte Modell eingegrenzt
adjustment_default_moved = soweit { $setting } es erlaubt
adjustment_overridden = unter der ID, die { $setting } vorgibt
adjustment_plan_mode = wobei der Plan-Modus `{ $asked }` als `{ $sent }` ausführt
adjustment_callers_version = wobei `{ $alias }` die Version des Aufrufers meint
adjustment_retired = wobei die ausgemusterte ID als `{ $alias }` läuft
adjustment_explore_limit = höchstens Opus
fallback_plain = { FORM() ->
    [dative] dem Standard
    [accusative] den Standard
   *[other] der Standard
}
fallback_starting_model = { FORM() ->
    [dative] dem Standardmodell
   *[other] das Standardmodell
}
fallback_teammate = { FORM() ->
    [dative] der Regel für Teammates
   *[other] die Regel für Teammates
}
fallback_teammate_waits = { FORM() ->
    [dative] der Regel für die Subagenten eines Teammates
   *[other] die Regel für die Subagenten eines Teammates
}
fallback_models_effort = { FORM() ->
    [dative] dem Standard des Modells
    [accusative] den Standard des Modells
   *[other] der Standard des Modells
}
fallback_models_effort_limit = { FORM() ->
    [dative] dem Limit des Modells
   *[other] das Limit des Modells
}
fallback_terminal_mode = { FORM() ->
    [dative] dem Standard im Terminal
    [accusative] den Standard im Terminal
   *[other] der Standard im Terminal
}
fallback_print_mode = { FORM() ->
    [dative] dem Standard dieser Version mit `-p`
    [accusative] den Standard dieser Version mit `-p`
   *[other] der Standard dieser Version mit `-p`
}
fallback_nested_call_waits = { FORM() ->
    [dative] dem Standard für verschachtelte Aufrufe mit `-p`
    [accusative] den Standard für verschachtelte Aufrufe mit `-p`
   *[other] der Standard für verschachtelte Aufrufe mit `-p`
}
fallback_outside_git = { FORM() ->
    [dative] einem Arbeitsordner außerhalb von Git
    [accusative] einen Arbeitsordner außerhalb von Git
   *[other] ein Arbeitsordner außerhalb von Git
}
fallback_researcher_name = { FORM() ->
    [dative] seinem Namen (kein Agent namens Explore oder Plan erhält das)
    [accusative] seinen Namen (kein Agent namens Explore oder Plan erhält das)
   *[other] sein Name (kein Agent namens Explore oder Plan erhält das)
}
fallback_windows = { FORM() ->
    [dative] dem Standard unter Windows
    [accusative] den Standard unter Windows
   *[other] der Standard unter Windows
}
