title: |
  Die Datei, die nicht geladen wurde
text: |
  Wenn Claude Code mit einer Agentendatei nichts anfangen kann, meldet es nichts. Der Agent ist einfach nicht da.

  Damit eine Datei geladen wird, muss sie auf `.md` enden, unter `.claude/agents/` liegen, in der allerersten Zeile
  mit `---` beginnen und `name` und `description` haben.

  Jemand aus Ihrem Team hat drei Agenten geschrieben, und nur einer erscheint. Öffnen Sie jede Datei und sehen Sie
  genau hin.
questions.1.predict: |
  Welche Datei lädt Claude Code?
questions.1.choices.1.text: |
  `.claude/agents/changelog.md`
questions.1.choices.1.why: |
  Über dem ersten `---` steht eine Überschrift, daher gilt die Datei als Dokumentation.
questions.1.choices.2.text: |
  `.claude/agent/docs-writer.md`
questions.1.choices.2.why: |
  Ihr Ordner heißt `agent` und nicht `agents`, daher wird sie nie gelesen.
questions.1.choices.3.text: |
  `.claude/agents/linter.md`
questions.1.choices.3.why: |
  Der zweite Doppelpunkt in der Beschreibung ist ungültiges YAML, aber Claude Code repariert das.
task: |
  Sorgen Sie dafür, dass alle drei geladen werden. Oben im Ergebnis steht bei jeder Datei, was nicht stimmt.
goals.1.goal: |
  `changelog` wird geladen, mit seinen beiden Tools.
goals.2.goal: |
  `docs-writer` wird aus dem Projekt geladen, mit seinen beiden Tools.
goals.3.goal: |
  `linter` wird weiterhin geladen.
hints.1: |
  In `changelog.md` darf nichts über dem ersten `---` stehen, nicht einmal eine Leerzeile.
hints.2: |
  Öffnen Sie `docs-writer.md`, wählen Sie **Umbenennen** im Menü **Datei** und ändern Sie im Pfad `agent/` in
  `agents/`.
recap: |
  Fehlt einer Ihrer eigenen Agenten, ziehen Sie Ihren Ordner `.claude` in [den Playground](#) oder führen Sie
  `claude --debug` aus: Es protokolliert, warum eine Datei übersprungen wurde. Ist der Ordner neu, starten Sie zuerst
  Claude Code neu.
stumbles.1: |
  Manche löschen die Überschrift und lassen die Leerzeile stehen, was genauso scheitert.
stumbles.2: |
  Der Fehler von `docs-writer` steckt im Pfad, nicht im Text.
