title: |
  Ein erster Agent: ein günstiger Test-Runner
text: |
  Ein **Subagent** ist ein zweiter Claude, dem die Hauptkonversation eine Aufgabe übergibt. Er ist eine `.md`-Datei in
  `.claude/agents/`, deren Felder zwischen zwei Zeilen mit `---` stehen:

  ```
  name: linter
  description: Use before a commit.
  tools: Read, Bash
  model: haiku
  maxTurns: 5
  ```

  Nur die ersten beiden sind Pflicht.
task: |
  Vervollständigen Sie `test-runner`. Ergänzen Sie unter `name` ein Feld nach dem anderen und beobachten Sie das
  Ergebnis.
goals.1.goal: |
  `test-runner` wird aus dem Projekt geladen.
goals.2.goal: |
  Er läuft mit Haiku.
goals.3.goal: |
  Er hat Bash für die Tests, aber kein Tool, um Dateien zu bearbeiten oder andere Agenten aufzurufen.
goals.4.goal: |
  Er stoppt nach 2 bis 20 Runden.
hints.1: |
  Die Datei wird übersprungen, bis sie eine `description` hat. Sagen Sie, was der Agent tut und wann er zu verwenden
  ist.
hints.2: |
  Ergänzen Sie `model: haiku` in einer eigenen Zeile. Der Editor schlägt beim Tippen Felder und Werte vor.
hints.3: |
  Ergänzen Sie `tools: Read, Bash` und `maxTurns: 10`.
recap: |
  Ohne `tools` erhält ein Agent alle Tools, und ohne `model` läuft er mit dem Modell der Konversation, meist Opus.
  Haiku ist am günstigsten, und `maxTurns` stoppt einen Agenten, der sich im Kreis dreht.

  Diese Datei funktioniert so auch in einem echten Projekt. Ist `.claude/agents/` dort ein neuer Ordner, starten Sie
  Claude Code einmal neu.
stumbles.1: |
  Felder unter dem zweiten `---` werden Teil des Prompts und bewirken nichts.
stumbles.2: |
  `model:haiku` ohne Leerzeichen nach dem Doppelpunkt ist kein Feld.
stumbles.3: |
  Grep und Glob verschwinden aus dem Ergebnis, sobald Bash aufgeführt ist. Das stimmt so; Bash übernimmt die Suche.
