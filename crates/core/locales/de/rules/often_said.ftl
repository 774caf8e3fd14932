often_said_title = Oft behauptet, und was wirklich passiert
often_said_explanation =
    Artikel und manchmal auch das Handbuch beschreiben Subagenten anders, als sich Claude Code 2.1.358 verhält. Für jede
    Antwort unten wurde das echte Programm ausgeführt und sein Verhalten aufgezeichnet. Viele dieser Aussagen stimmten
    einmal; die Antwort sagt dann, bis wann.
often_said_plugin_priority = Plugin-Agenten haben die niedrigste Priorität
often_said_plugin_priority_explanation =
    Sie konkurrieren nicht mit Projekt- oder Benutzeragenten. Ein Agent `reviewer` im Plugin `kit` heißt `kit:reviewer`.
    Er steht also neben Ihrem eigenen `reviewer`, und keiner verdeckt den anderen. Ein Aufruf muss den vollen Namen
    verwenden: Der kurze erreicht einen Plugin-Agenten nicht, außer nach `--agent`.
often_said_explore_on_haiku = Explore läuft mit Haiku
often_said_explore_on_haiku_explanation =
    Explore nimmt das Modell der Sitzung, also Opus, wenn Sie kein anderes gewählt haben, und ignoriert
    `CLAUDE_CODE_SUBAGENT_MODEL`. Günstiger wird es mit einem eigenen Agenten namens `Explore` mit `model: haiku`. Ihrer
    ersetzt den integrierten vollständig. Geben Sie ihm daher auch eine Liste `tools`, sonst kann er schreiben.

    Das stimmte bis 2.1.197.
often_said_explore_read_only = Explore liest nur
often_said_explore_read_only_explanation =
    Explore und Plan fehlen Write, Edit und NotebookEdit, aber sie haben Bash, und ein Shell-Befehl kann jede Datei
    ändern. Ihre Prompts und die Berechtigungsregeln halten sie zurück, ihre Tools nicht.
often_said_background = `background` ist standardmäßig false
often_said_background_explanation =
    Ein Agent, den die Hauptkonversation aufruft, läuft im Hintergrund, sofern der Aufruf nicht den Vordergrund
    verlangt. Im Terminal wird selbst das ignoriert, außer `CLAUDE_CODE_FORK_SUBAGENT=0` ist gesetzt.
    `background: false` ändert nichts. Das ist wichtig, weil ein Agent im Hintergrund weniger Tools behält.

    Das stimmte bis 2.1.197. Im Terminal konnte ein Aufruf bis 2.1.231 den Vordergrund verlangen.
often_said_invalid_yaml = Eine Datei mit ungültigem YAML wird übersprungen
often_said_invalid_yaml_explanation =
    Claude Code versucht zuerst eine Reparatur und setzt Werte mit Sonderzeichen in Anführungszeichen. So wird
    `description: Use when: tests fail` geladen, obwohl strikte YAML-Programme es ablehnen. Die Reparatur trifft auch
    andere Zeilen: `model: haiku # cheap` nennt dann ein Modell `haiku # cheap`. In einem Plugin wird sogar eine
    irreparable Datei geladen, unter ihrem Dateinamen und mit allen Tools.

    Für die meisten solchen Dateien mit Windows-Zeilenenden stimmte das bis 2.1.332.
often_said_names = Namen bestehen aus Kleinbuchstaben und Bindestrichen
often_said_names_explanation =
    Das ist eine Konvention. Großbuchstaben, Leerzeichen, Punkte und jede Schrift werden geladen. Ein Name scheitert
    nur, wenn er kein String, leer oder länger als 256 Zeichen ist, mit `-` beginnt oder einen Doppelpunkt enthält. Für
    Plugins gelten eigene Regeln.

    Ein Doppelpunkt war bis 2.1.217 erlaubt, jede Länge bis 2.1.291.
often_said_four_tools = `tools: Read, Grep, Glob, Bash` ergibt vier Tools
often_said_four_tools_explanation =
    Es ergibt Read und Bash. Wo Bash vorhanden ist, übernimmt es die Suche, und Grep und Glob entfallen, sofern die
    Flags der Sitzung sie nicht nennen. Ein Agent, der sie ohne Bash aufführt, erhält sie.
often_said_bare = `--bare` mit `--agents` ergibt ein minimales Team
often_said_bare_explanation =
    `--bare` nimmt der Sitzung das Tool Agent, daher lässt sich nichts delegieren. Eine Definition aus `--agents` kann
    dann nur noch mit `--agent` die Hauptkonversation führen.
often_said_specifier = `Bash(git diff *)` in `tools` erlaubt nur diesen Befehl
often_said_specifier_explanation =
    Der Teil in Klammern schränkt dort nichts ein: Der Agent erhält Bash. In `disallowedTools` ist es umgekehrt, und
    `Bash(git push *)` entzieht Bash ganz. Um Befehle einzuschränken, verwenden Sie Berechtigungsregeln oder einen
    `PreToolUse`-Hook.
often_said_no_nesting = Ein Subagent kann keine Subagenten starten
often_said_no_nesting_explanation =
    Er kann es, drei Ebenen tief, wenn er das Tool Agent hat, wie jeder Agent ohne Liste `tools`. Ein Kind-Agent erbt
    die Tool-Beschränkungen seines Aufrufers nicht. Ein nur lesender Agent mit Agent kann also über einen Kind-Agenten
    schreiben.

    Das stimmte in 2.1.217 und 2.1.218. Von 2.1.197 bis dahin waren fünf Ebenen möglich.
often_said_permission_mode = `permissionMode` setzt den Berechtigungsmodus des Agenten
often_said_permission_mode_explanation =
    Nur unter einem Aufrufer in `default` oder `dontAsk`. Unter `acceptEdits`, `bypassPermissions` oder `plan` gilt der
    Modus des Aufrufers. Das Handbuch sagt dasselbe über `auto`, in dem eine Terminalsitzung startet. Das Feld gewährt
    nie `bypassPermissions`, und ein Plugin-Agent kann es gar nicht setzen.

    Bis 2.1.266 gewährte das Feld `bypassPermissions`, und ein Terminal startete in `default`. Damals stimmte es also
    meist.
often_said_subagent_model = `CLAUDE_CODE_SUBAGENT_MODEL` überschreibt das Modell jedes Agenten
often_said_subagent_model_explanation =
    Die Variable setzt nur das Modell von Agenten, deren Datei und Aufruf keines nennen. Mit
    `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1` überschreibt sie auch deren Angaben.

    Das stimmte bis 2.1.250.
often_said_extends = Ein Projektagent erweitert einen persönlichen gleichen Namens
often_said_extends_explanation =
    Nichts wird zusammengeführt. Der Gewinner gilt als Ganzes, und ein Feld, das er auslässt, erhält den Standardwert,
    nicht den des Verlierers. Eine Datei, die nicht geladen wird, verdeckt nichts, und die nächste Definition läuft an
    ihrer Stelle. Die Ausnahme ist eine Datei unter `node_modules`: Sie wird nie angeboten und belegt trotzdem ihren
    Namen.
