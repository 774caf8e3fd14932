expectation_two_subjects = geben Sie `agent` oder `call` an, nicht beides
expectation_empty = hier wird nichts erwartet
expectation_would_not_start = Claude Code würde nicht starten.
expectation_of_session = Die Sitzung { $clauses }.
expectation_of_agent = `{ $agent }` { $clauses }.
expectation_between_clauses = {" "}und{" "}
expectation_nothing_more = hat nichts weiter
expectation_no_such_agent = Claude wird kein Agent namens `{ $name }` angeboten.
expectation_refused = Der Aufruf wird abgelehnt, denn { $refusal }.
expectation_holds_for_all = { $count ->
    [one] Das gilt für den einen gemeinten Agenten.
   *[other] Das gilt für jeden der { $count } Agenten.
}
expectation_fits_no_agent = `{ $pattern }` passt auf keinen der Agenten, die hier definiert sind und Claude angeboten werden.
expectation_fails_for_more = { $found } Auch für { $others } schlägt es fehl.
expectation_holds_for_own = { $count ->
    [one] Das gilt für den einen gemeinten Agenten.
   *[other] Das gilt für jeden der { $count } Agenten, keiner davon integriert.
}
