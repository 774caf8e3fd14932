try_answer = { $outcome ->
    [runs] Läuft für { FORM($who, "accusative") } ohne Nachfrage
    [asks] Braucht für { FORM($who, "accusative") } Ihre Genehmigung
    [denied] Verweigert für { FORM($who, "accusative") }
    [no-tool] Nicht verfügbar für { FORM($who, "accusative") }
   *[unknown] Läuft womöglich für { FORM($who, "accusative") }
}
try_left_to_classifier = Für { FORM($who, "accusative") } entscheidet ein Klassifizierer
try_by_line = { $answer }, laut { $line }.
try_in_auto_mode = Im Modus `auto`, wie hier, entscheidet ein Klassifizierer.
try_hook_may_decide = Ein Hook kann anders entscheiden.
try_caveat_may_decide = Das Folgende könnte das ändern.
try_depends_on_mode = Keine Regel greift, daher hängt es vom Modus ab.
try_part = Der entscheidende Teil ist { $part }.
try_agents = Agenten: { $names }.
try_built_in_folded = Nicht gezeigt: { $count } { $count ->
    [one] integrierter Agent
   *[other] integrierte Agenten
}. { $is_refused ->
    [true] Dort ist das nicht möglich.
   *[false] Dort wird das abgelehnt oder dem Klassifizierer überlassen.
}
try_advice = `--agent NAME` gibt eine ausführliche Antwort, und `--all` nennt jeden Agenten.
try_only_if_it_ran = Das gälte nur, wenn der Agent liefe. { $verdict }
try_beaten = unterlegen
try_but = aber
try_caveat = Vorbehalt
try_hook = Hook
try_note = Notiz
try_answer_outside_auto = Außerhalb des Modus `auto` { $outcome ->
    [runs] läuft es für { FORM($who, "accusative") } ohne Nachfrage
    [asks] braucht es für { FORM($who, "accusative") } Ihre Genehmigung
    [denied] wird es für { FORM($who, "accusative") } verweigert
    [no-tool] ist es für { FORM($who, "accusative") } nicht verfügbar
   *[unknown] läuft es womöglich für { FORM($who, "accusative") }
}
try_caveat_for_some = Für { FORM($who, "accusative") }: { $caveat }
