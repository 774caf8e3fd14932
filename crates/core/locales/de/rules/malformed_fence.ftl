malformed_fence_summary = Das Frontmatter wird nicht mit einer Zeile `---` geöffnet oder geschlossen.
malformed_fence_explanation =
    Die erste Zeile muss aus genau drei Bindestrichen bestehen, und drei weitere müssen die Felder abschließen. Zwei
    oder vier Bindestriche, `+++` oder der lange Strich, den eine Textverarbeitung aus `---` macht, öffnen es nicht, und
    `...` schließt es nicht.
malformed_fence_opening_help = öffnen und schließen Sie die Felder mit einer Zeile aus drei Bindestrichen
malformed_fence_unclosed = keine Zeile `---` schließt das Frontmatter
malformed_fence_unclosed_help = schreiben Sie `---` unter das letzte Feld
