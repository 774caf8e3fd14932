paste_empty = die Zwischenablage enthält weder Text noch eine Datei
paste_unrecognised =
    Nichts wurde geändert: Das ist keine Agentendatei, keine Einstellungsdatei, kein `claude`-Befehl und kein JSON für
    `--agents`.
paste_like_agent = Als Text eingefügt. Es sieht aus wie ein Agent.
paste_like_agents_json = Als Text eingefügt. Es sieht aus wie JSON für `--agents`.
paste_like_settings = Als Text eingefügt. Es sieht aus wie eine Einstellungsdatei.
paste_like_command = Als Text eingefügt. Es sieht aus wie ein `claude`-Befehl.
paste_add_anyway = Trotzdem als Agenten anlegen
paste_as_new_file = Lieber als neue Datei
paste_as_agents_flag = Lieber als --agents
paste_as_session = Lieber als Sitzung
paste_took_session_and_agents = Sitzung und Agenten aus dem eingefügten Befehl übernommen.
paste_took_session = Sitzung aus dem eingefügten Befehl übernommen.
paste_took_agents_json = Eingefügte Agenten in den Bereich `--agents` gelegt.
paste_added_settings = Eingefügte Einstellungen als { $file } hinzugefügt.
paste_added_agent = Eingefügten Agenten als { $file } hinzugefügt.
