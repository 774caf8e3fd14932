rule_matches_nothing_summary = Eine Berechtigungsregel ist so geschrieben, dass sie auf nichts oder nicht auf das Erwartete passt.
rule_matches_nothing_explanation =
    Ein Pfad mit einem führenden Schrägstrich zählt ab dem Projekt oder, in Ihren eigenen Einstellungen, ab `~/.claude`:
    Ein absoluter Pfad braucht zwei. Ein Pfad kann seinen Ordner nicht mit `..` verlassen und kennt weder `$HOME` noch
    geschweifte Klammern. Ein Laufwerk schreibt man `//c/`, und ein Backslash trennt Ordner nur unter Windows. `:*` ist
    nur am Ende eines Befehls ein Platzhalter und macht dort jedes andere `*` zum gewöhnlichen Zeichen. WebFetch
    erwartet `domain:` und einen Host. Eine allow-Regel darf im Tool-Namen kein `*` haben, außer nach `mcp__server__`.
rule_matches_nothing_misleads = { $rule } passt { $is_certain ->
    [true] nicht
   *[false] womöglich nicht
} auf das Erwartete, denn { $slip }
rule_matches_nothing_wildcard_in_name = eine allow-Regel muss ihr Tool oder zumindest dessen MCP-Server nennen
rule_matches_nothing_content_parameter = eine Regel kann den Parameter mit Befehl, Pfad oder Adresse nicht nennen
rule_matches_nothing_inner_colon_star = `:*` ist nur am Ende ein Platzhalter
rule_matches_nothing_star_before_colon_star = in einer Regel, die auf `:*` endet, ist jedes andere `*` ein gewöhnliches Zeichen
rule_matches_nothing_drive = das Handbuch kennt für ein Laufwerk nur die Form `//c/`
rule_matches_nothing_backslash = ein Backslash trennt Ordner nur unter Windows
rule_matches_nothing_no_domain = eine WebFetch-Regel erwartet `domain:` und einen Host
rule_matches_nothing_one_slash =
    ein einzelner führender Schrägstrich zählt ab dem Projekt oder, in Ihren eigenen Einstellungen, ab `~/.claude` und
    nicht ab der Wurzel
rule_matches_nothing_home_variable = Variablen werden nicht eingesetzt
rule_matches_nothing_climbs = ein Pfad in einer Regel kann seinen Ordner nicht mit `..` verlassen
rule_matches_nothing_braces = geschweifte Klammern zählen in einer Regel keine Alternativen auf
rule_matches_nothing_write_anew = schreiben Sie die Regel neu
rule_matches_nothing_start_path = beginnen Sie den Pfad mit `//` für die Wurzel oder `~/` für Ihren Home-Ordner
rule_matches_nothing_one_each = schreiben Sie für jeden Fall eine Regel
rule_matches_nothing_brackets = eine Regel braucht ein `(` nach dem Namen des Tools und ein `)` ganz am Ende
rule_matches_nothing_colon_after_name = eine Regel ist der Name des Tools allein oder mit Klammern, nie mit einem Doppelpunkt
