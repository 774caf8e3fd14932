text_before_frontmatter_summary = Vor dem öffnenden `---` steht etwas, daher findet Claude Code kein Frontmatter.
text_before_frontmatter_explanation =
    Die Datei muss mit `---` beginnen. Steht davor eine Leerzeile, ein Kommentar, eine Überschrift, ein Code-Fence oder
    ein unsichtbares Zeichen, überspringt Claude Code die Datei, ohne das zu melden. Artikel zeigen einen Agenten oft
    unter seinem Pfad oder in einem Codeblock. Weder der Pfad noch der Code-Fence gehört in die Datei.
text_before_frontmatter_code_fence = über dem öffnenden `---` steht ein Code-Fence
text_before_frontmatter_path = über dem öffnenden `---` steht eine Zeile mit dem Pfad
text_before_frontmatter_text = über dem öffnenden `---` steht Text
text_before_frontmatter_invisible = vor dem öffnenden `---` steht ein unsichtbares Zeichen
text_before_frontmatter_blank_line = über dem öffnenden `---` steht eine Leerzeile
text_before_frontmatter_white_space = vor dem öffnenden `---` steht Leerraum
text_before_frontmatter_must_be_first = `---` muss ganz am Anfang der Datei stehen
text_before_frontmatter_fix_begin = Datei mit `---` beginnen
text_before_frontmatter_fix_remove = Alles vor `---` entfernen
text_before_frontmatter_fix_comment = Pfad zum Kommentar im Frontmatter machen
text_before_frontmatter_fix_move = Text in den Prompt verschieben
