scopes_about =
    Definieren mehrere Bereiche diesen Namen, verwendet Claude Code die höchste Definition, die geladen wird. Es mischt
    ihre Felder nie.
scopes_ladder = Bereiche, stärkster zuerst
scopes_more = Und { $count } { $count ->
    [one] mehr
   *[other] weitere
}.
scopes_plugin_prefix =
    Er heißt `{ $name }`. Ein Plugin-Agent trägt den Namen des Plugins vorn und konkurriert daher nie mit einem anderen
    Bereich.
scopes_built_in = Teil von Claude Code
scopes_another_name = anderer Name
scopes_move_here = Hierher
scopes_move_to = , nach „{ $scope }“ verschieben
scopes_difference = Worin sich die beiden Definitionen unterscheiden
scopes_no_difference = Die beiden Definitionen sagen dasselbe.
scopes_difference_legend = Zeilen mit − stehen in `{ $unused }` (nicht verwendet), Zeilen mit + in `{ $used }` (verwendet).
scopes_not_shown = Claude Code zeigt diesen Agenten nicht?
scopes_check_restart =
    Starten Sie Claude Code neu: Ein Agentenordner, der nach Beginn der Sitzung angelegt wurde, wird nicht überwacht.
scopes_check_folder = Prüfen Sie den Arbeitsordner. Diese Antwort gilt für eine Sitzung, die in `{ $folder }` startet.
scopes_check_version = Prüfen Sie `claude --version`. Diese Antwort gilt für { $release }.
scopes_check_scopes =
    Ein Bereich, der hier fehlt, kann ihn verdecken oder verweigern. `whichagent list` liest alle von Ihrer Festplatte.
scopes_check_debug = `claude --debug` protokolliert, warum eine Datei übersprungen wurde.
