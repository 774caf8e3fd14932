welcome_label = Willkommen
welcome_lead = Sehen Sie, was Claude Code wirklich mit Ihren Subagenten macht.
welcome_lead_rest = Fehler, Modell, Tools und welche Datei gewinnt.
welcome_bring = Eigene einfügen
welcome_first_agent = Mein erster Agent
welcome_hide = Einführung ausblenden
