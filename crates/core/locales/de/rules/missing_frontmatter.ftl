missing_frontmatter_summary = Eine Datei hat kein Frontmatter.
missing_frontmatter_explanation =
    Ein Agent beginnt mit `name` und `description` als YAML zwischen zwei Zeilen `---`. Felder unter einer Überschrift,
    in einem Codeblock oder in einer Liste sind für Claude Code nur Text.
missing_frontmatter_help =
    beginnen Sie die Datei mit einer Zeile `---`, dann `name` und `description` und einer weiteren Zeile `---`
missing_frontmatter_add = Frontmatter ergänzen
