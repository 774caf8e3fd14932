docs_the_link = der Link
docs_no_example = in { $count } { $count ->
    [one] Markdown-Datei
   *[other] Markdown-Dateien
} gibt es kein Beispiel und keinen Playground-Link, und es gibt keine Lektion; ein Beispiel beginnt mit `<!-- whichagent: NAME.md -->`
docs_cannot_write = { $file } lässt sich nicht schreiben
docs_wrote = Links in { $file } geschrieben.
docs_up_to_date = Kein Link fehlt oder ist veraltet.
docs_missing = es gibt keine Datei und keinen Ordner `{ $path }`
docs_cannot_read = { $file } ist nicht lesbar
docs_not_utf8 = die Datei ist nicht als UTF-8 gespeichert
