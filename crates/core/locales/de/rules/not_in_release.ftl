not_in_release_summary =
    Ein Feld, ein Tool, ein Modell-Alias oder eine Variable existiert nur in anderen Versionen von Claude Code.
not_in_release_explanation =
    Von Version zu Version kommen solche Namen hinzu oder entfallen. Vor einem unbekannten Namen warnt Claude Code
    nicht. Die Meldung nennt die Versionen, die ihn haben, damit Sie Claude Code aktualisieren oder darauf verzichten
    können.
not_in_release_field = Claude Code { $release } hat das Feld { $name } nicht, daher wird es ignoriert
not_in_release_tool = Claude Code { $release } hat das Tool { $name } nicht, daher erhält der Agent es nicht
not_in_release_alias = Claude Code { $release } hat den Modell-Alias { $name } nicht, daher geht er unverändert an die API
not_in_release_variable = Claude Code { $release } hat die Variable { $name } nicht, daher wird sie ignoriert
not_in_release_update = das kam mit { $first }; aktualisieren Sie Claude Code, um es zu nutzen
not_in_release_last = zuletzt gab es das in { $last }
not_in_release_gap = frühere und spätere Versionen haben es
