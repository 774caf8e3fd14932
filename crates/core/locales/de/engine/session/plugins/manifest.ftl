manifest_not_json = das Manifest ist kein striktes JSON: { $error }
manifest_bad_name = das Manifest braucht `name`, ohne Leerzeichen, `:`, `/` oder `@`
manifest_version_not_text = `version` im Manifest ist kein String
manifest_bad_path = `{ $key }` im Manifest darf nur Pfade aufführen, die mit `./` beginnen
manifest_bad_agent_file = `agents` im Manifest darf nur Markdown-Dateien aufführen, etwa `./agents/reviewer.md`
manifest_conflicts_with_marketplace =
    sein Marketplace-Eintrag hat `"strict": false` und führt `{ $key }` auf, obwohl das Plugin auch ein Manifest hat
