wrong_extension_summary = Eine Datei in einem Agentenordner endet nicht auf `.md` und wird daher nie gelesen.
wrong_extension_explanation =
    Claude Code liest nur Dateien, deren Name auf kleingeschriebenes `.md` endet. `x.MD`, `x.markdown` und `x.md.txt`
    ignoriert es, ohne das zu melden. Manche Editoren hängen beim Speichern `.txt` an, und manche Dateimanager blenden
    das dann aus.
wrong_extension_never_read = Claude Code liest diese Datei nie, denn { $why }
wrong_extension_rename = nennen Sie sie { $new_name }
wrong_extension_fix_rename = In { $new_name } umbenennen
wrong_extension_not_markdown = ein Agent ist eine `.md`-Datei mit YAML-Frontmatter
