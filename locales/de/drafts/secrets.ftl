draft_secret_held = Dieser Entwurf ist in Ihrem Browser gespeichert und enthält vermutlich ein Secret in { $place }.
draft_secret_places = { $first } und an { $count } { $count ->
    [one] weiteren Stelle
   *[other] weiteren Stellen
}
draft_secret_session = den Flags oder Variablen der Sitzung
draft_secret_choose = Stelle wählen
draft_secret_remove_file = Datei entfernen
draft_secret_open_file = Datei öffnen
draft_secret_open_session = Sitzung öffnen
