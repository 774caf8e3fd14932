comparison_nothing_changes = Nichts ändert sich.
comparison_agents_appear = { $agents } { $count ->
    [one] kommt
   *[other] kommen
} hinzu.
comparison_agents_vanish = { $agents } { $count ->
    [one] entfällt
   *[other] entfallen
}.
comparison_agents_change_hands = { $agents } { $count ->
    [one] wechselt
   *[other] wechseln
} die Definition.
comparison_other_agents = { $count } { $count ->
    [one] weiterer Agent
   *[other] weitere Agenten
}
comparison_access_widens = Der Zugriff wird erweitert.
comparison_main_conversation = { FORM() ->
    [dative] der Hauptkonversation
   *[other] die Hauptkonversation
}
comparison_access_changes = Der Zugriff ändert sich für { $whom }.
comparison_tools_change = Die Tools ändern sich für { $whom }.
comparison_fields_change = Für { $whom } { $count ->
    [one] ändert
   *[other] ändern
} sich { $fields }.
comparison_fields_and_tools_change = Für { $whom } ändern sich { $fields } sowie die Tools.
comparison_kind_appears = kommt hinzu
comparison_kind_vanishes = entfällt
comparison_kind_changes_hands = wechselt die Definition
comparison_kind_changes = ändert sich
comparison_direction_widens = wächst
comparison_direction_narrows = schrumpft
