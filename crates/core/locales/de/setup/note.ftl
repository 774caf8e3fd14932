setup_note_no_such_folder = `{ $flag } { $typed }` nennt keinen Ordner und fügt daher nichts hinzu.
setup_note_passed_over = `{ $file }` wird nicht geprüft, weil es kein Agent, keine Einstellungsdatei und kein Manifest ist.
setup_note_other_managed_settings =
    Die Einstellungen Ihrer Organisation in `{ $file }` werden nicht geprüft. Wo sie gelten, verwendet Claude Code sie
    anstelle der verwalteten Einstellungsdatei.
setup_note_managed_registry =
    Die Windows-Registry wird nicht geprüft. Wir nehmen an, dass sie keine verwalteten Einstellungen enthält; diese
    träten an die Stelle der verwalteten Einstellungsdatei.
setup_note_agents_elsewhere =
    `{ $folder }` enthält Agentendateien, aber Claude Code liest von dort keine Agenten. `whichagent check { $folder }`
    prüft sie.
setup_note_agents_left_out =
    Dateien in `{ $folder }` sehen wie Agenten aus, aber Claude Code lädt von dort keine, daher werden sie nicht
    geprüft. Geben Sie zum Prüfen nur diesen Ordner an.
setup_note_plugin_here =
    `{ $folder }` ist ein Plugin oder Marketplace und wird von dieser Sitzung nicht geladen.
    `whichagent check { $folder }` prüft den Ordner.
setup_note_names_in_code_page =
    Manche Namen in dieser ZIP-Datei sind nicht UTF-8, und sie nennt keine Codepage. Sie werden daher wie in `{ $file }`
    geschrieben. Für die echten Namen entpacken Sie sie dort, wo sie erstellt wurde, und öffnen den Ordner.
setup_note_trust_assumed =
    Claude Code hat noch nicht gefragt, ob Sie diesem Ordner vertrauen. Wir nehmen an, dass Sie zustimmen werden.
setup_note_trusted_only_above =
    Sie vertrauen nur einem Ordner über diesem. Das zählt nicht für die Hooks und Server seiner Agenten oder seine
    allow-Regeln. Wir nehmen an, dass es so bleibt.
setup_note_brief_trust_assumed = Sie werden diesem Ordner vertrauen
setup_note_brief_trusted_only_above = dieser Ordner bleibt ohne Vertrauen
setup_note_brief_managed_registry = die Registry enthält keine verwalteten Einstellungen
