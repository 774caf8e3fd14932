wrong_encoding_summary = Eine Datei ist nicht UTF-8 mit LF oder CRLF als Zeilenende.
wrong_encoding_explanation =
    Claude Code liest jede Datei als UTF-8. In einer UTF-16-Datei, wie `>` sie in Windows PowerShell schreibt, findet es
    kein Frontmatter, ebenso wenig in einer Datei, deren Zeilen nur mit CR enden. Eine Datei in einer Kodierung wie
    Windows-1252 oder GBK wird geladen, aber jedes Zeichen außerhalb von ASCII wird zu `�`.
wrong_encoding_save_without_mark = speichern Sie sie als UTF-8 ohne die Markierung oder verwenden Sie Claude Code ab { $since }
wrong_encoding_fix_mark = Byte-Order-Mark entfernen
wrong_encoding_save_as_utf8 = speichern Sie sie als UTF-8
wrong_encoding_fix_utf8 = In UTF-8 umwandeln
wrong_encoding_save_with_lf = speichern Sie sie mit LF oder CRLF als Zeilenende
wrong_encoding_fix_lf = Zeilenenden in LF umwandeln
wrong_encoding_not_utf8 = diese Datei ist nicht UTF-8, daher liest Claude Code manche Zeichen als `�`
wrong_encoding_name_encoding =
    ihre Bytes verraten die Kodierung nicht: Öffnen Sie sie in einem Editor, der sie richtig anzeigt, und speichern Sie
    sie als UTF-8, oder nennen Sie die Kodierung wie in `iconv -f WINDOWS-1250 -t UTF-8`
wrong_encoding_lone_cr = hier endet eine Zeile nur mit CR, was Editoren unterschiedlich behandeln
wrong_encoding_end_like_others = beenden Sie sie wie die anderen Zeilen der Datei
wrong_encoding_fix_line_ends = Zeilenenden umwandeln
