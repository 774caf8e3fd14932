standing_wins = gewinnt
standing_runs_session = führt die Sitzung
standing_tied = gleichauf
standing_shadowed = verdeckt
standing_never_read = nie gelesen
standing_skipped = übersprungen
standing_denied = verweigert
standing_uncallable = nicht aufrufbar
standing_never_launches = startet nie
verdict_no_start = Claude Code würde nicht starten, denn { $reason }.
verdict_runs_session = Die Hauptkonversation läuft als dieser Agent. Grund: { $origin }.
verdict_tied = Gleichauf mit { FORM($twin, "dative") }: derselbe Name im selben Ordner. Claude Code sagt nicht, welche Definition es verwendet. Wir nehmen an, es ist { $is_assumed ->
    [true] diese
   *[false] die andere
}.
verdict_shadowed =
    Verdeckt durch { $winner } mit demselben Namen. Claude Code verwendet jene Definition und nichts von dieser.
verdict_never_read = Nie gelesen, denn { $why }.
verdict_not_in_session = Nicht in dieser Sitzung, denn { $why }.
verdict_not_checked = Nicht geprüft, denn { $fault }.
verdict_skipped = Übersprungen, denn { $fault }.
verdict_never_launches = Claude kann ihn aufrufen, aber jeder Start wird abgelehnt, denn { $why }.
verdict_built_in = Er ist integriert, und nichts ersetzt ihn.
verdict_built_in_among_these = Er ist integriert, und keine dieser Dateien ersetzt ihn.
verdict_from_plugin = Claude Code lädt ihn aus seinem Plugin, unter dem Namen `{ $name }`.
verdict_from_managed = Claude Code lädt ihn aus dem verwalteten Ordner Ihrer Organisation.
verdict_from_flag = Claude Code lädt ihn aus dem Flag `--agents`.
verdict_from_project = Claude Code lädt ihn aus dem Projekt.
verdict_from_user = Claude Code lädt ihn aus Ihrem Benutzerordner.
verdict_from_added = Claude Code lädt ihn aus einem Zusatzordner.
verdict_denied = Er wird geladen, aber { $rule } verweigert ihn.
verdict_no_agent_tool =
    Er wird geladen, aber nichts kann ihn aufrufen: { CAPITAL($origin) } nimmt der Sitzung das Tool Agent.
verdict_not_listed = Er wird geladen, aber der Agent, der die Sitzung führt, nennt ihn nicht in `Agent(…)`.
verdict_hidden = Verborgen, denn { $why }.
verdict_winner_in_flag = { FORM() ->
    [dative] der Definition in `--agents`
   *[other] die Definition in `--agents`
}
verdict_winner_in_added_folder = { FORM() ->
    [dative] der Definition in einem Zusatzordner
   *[other] die Definition in einem Zusatzordner
}
verdict_winner_built_in = { FORM() ->
    [dative] der integrierten Definition
   *[other] die integrierte Definition
}
verdict_winner_in_scope = { FORM() ->
    [dative] der Definition im Bereich { $scope }
   *[other] die Definition im Bereich { $scope }
}
