call_about = Wenn Claude delegiert, wählt es diese Werte. Ihre Auswahl hier wird mit dem Workspace gespeichert.
call_others = Weitere Aufrufe in diesem Workspace
call_more_not_shown = { $count } { $count ->
    [one] weiterer Aufruf
   *[other] weitere Aufrufe
} nicht gezeigt.
call_first = Die Hauptkonversation ruft auf
call_nested = Er ruft seinerseits auf
call_remove = Diesen Aufruf entfernen
call_not_reached = Nicht erreicht.
call_add_nested = Unteraufruf hinzufügen
call_not_given = offen
call_background = Hintergrund
call_foreground = Vordergrund
call_model = Modell
call_effort = Aufwand
call_runs_in = Läuft im
call_isolation = Isolation
call_refused = Abgelehnt, denn { $refusal }.
call_launches = Startet `{ $agent }` mit { $count } { $count ->
    [one] Tool
   *[other] Tools
}.
call_teammate_name = Name des Teammates
