empty_prompt_summary = Ein Agent hat keinen Prompt.
empty_prompt_explanation =
    Der Agent wird geladen, aber seine einzige Anweisung ist die Aufgabe, die Claude ihm gibt. Die Beschreibung hilft
    Claude bei der Auswahl, der Agent selbst sieht sie nie. Schreiben Sie seine Anweisungen unter das schließende `---`.
empty_prompt_only_task = dieser Agent hat keinen Prompt und erhält daher nur seine Aufgabe
empty_prompt_help = schreiben Sie seine Anweisungen unter diese Zeile
