alias_behind_gateway_summary = Ein Alias sendet eine Modell-ID von Claude an ein Gateway mit eigenen Modellen.
alias_behind_gateway_explanation =
    `ANTHROPIC_MODEL` wählt nur das Modell der Hauptkonversation. Ein Alias wie `opus` steht weiterhin für ein
    Claude-Modell, und dessen ID geht an das Ziel von `ANTHROPIC_BASE_URL`. Kennt das Gateway diese ID nicht, scheitert
    der Agent. Jeder Alias hat eine Variable wie `ANTHROPIC_DEFAULT_OPUS_MODEL`, die festlegt, was für ihn gesendet
    wird.
alias_behind_gateway_sends = { $alias } sendet Claudes ID { $id } an Ihr Gateway, weil `{ $variable }` nicht gesetzt ist
alias_behind_gateway_help = setzen Sie `{ $variable }` auf ein Modell des Gateways oder schreiben Sie hier `inherit`
