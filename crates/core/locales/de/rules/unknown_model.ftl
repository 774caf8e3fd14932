unknown_model_summary = Ein Modellname ist weder ein Alias noch eine Modell-ID.
unknown_model_explanation =
    Claude Code prüft den Namen nicht. Ist er kein Alias, geht er unverändert an die API, und der Agent scheitert dann,
    sofern Ihr Gateway den Namen nicht kennt. Das gilt auch für `default`. Schreiben Sie `haiku`, `sonnet`, `opus`,
    `fable`, `inherit` oder eine volle Modell-ID wie `claude-sonnet-5-6`. Nennt `ANTHROPIC_BASE_URL` ein Gateway, wird
    nur ein falsch geschriebener Alias gemeldet.
unknown_model_sent_as_is = { $name } ist kein uns bekanntes Modell und geht unverändert an die API
unknown_model_write_alias =
    schreiben Sie einen Alias wie `haiku`, `sonnet` oder `opus`, oder `inherit` oder eine volle Modell-ID
unknown_model_write_alias_for_session = schreiben Sie einen Alias wie `haiku`, `sonnet` oder `opus` oder eine volle Modell-ID
