frontmatter_ends_early_summary = Ein `---` im Frontmatter beendet es, sodass die Felder danach Teil des Prompts werden.
frontmatter_ends_early_explanation =
    Claude Code beendet das Frontmatter beim nächsten `---`, auch mitten in einem Wert, in Anführungszeichen, einem
    Kommentar oder einer Tabelle. Alles danach wird Teil des Prompts. Gehört `tools` dazu, erhält der Agent alle Tools.
    Schreiben Sie dort stattdessen `--` oder `—`.
frontmatter_ends_early_cause = dieses `---` beendet das Frontmatter zu früh
frontmatter_ends_early_text_lost = dieses `---` beendet das Frontmatter, sodass der Rest Teil des Prompts wird
frontmatter_ends_early_fields_lost = dieses `---` beendet das Frontmatter, sodass { $fields } Teil des Prompts { $count ->
    [one] wird
   *[other] werden
}
frontmatter_ends_early_tools_lost = dieses `---` beendet das Frontmatter, sodass { $fields } Teil des Prompts { $count ->
    [one] wird
   *[other] werden
} und der Agent alle Tools erhält
frontmatter_ends_early_help = das Frontmatter endet beim nächsten `---`, egal wo; schreiben Sie hier `--` oder `—`
frontmatter_ends_early_meant_label = hier sollte es enden
frontmatter_ends_early_remove = Verfrühtes `---` entfernen
