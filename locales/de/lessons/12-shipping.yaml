title: |
  Ausliefern: Plugins, Richtlinien und CI
text: |
  Es gibt drei Wege, einen Agenten über ein Repository hinaus zu verteilen.

  Ein **Plugin** bringt Agenten in seinem Ordner `agents/` mit. Sie heißen `plugin:name`, und ihre Felder `hooks`,
  `mcpServers` und `permissionMode` werden ignoriert. Einen **verwalteten** Agenten installiert eine Organisation.
  **`--agents`** definiert Agenten für einen Lauf, als striktes JSON.

  Dieser CI-Job führt `claude -p` mit allen dreien aus. Sehen Sie seine Dateien durch.
questions.1.predict: |
  Zwei Definitionen heißen `auditor`. Welche läuft?
questions.1.choices.1.text: |
  Die verwaltete
questions.1.choices.2.text: |
  Die in `--agents`
questions.1.why: |
  Nichts überschreibt einen verwalteten Agenten, nicht einmal die Befehlszeile.
questions.2.predict: |
  Der Prompt des Jobs ruft `reviewer` auf. Was passiert?
questions.2.choices.1.text: |
  Der Reviewer des Plugins läuft
questions.2.choices.2.text: |
  Der Aufruf wird abgelehnt
questions.2.why: |
  Er heißt `team-kit:reviewer`, und der kurze Name erreicht ihn nicht.
questions.3.predict: |
  Was wird aus der `README.md` des Plugins?
questions.3.choices.1.text: |
  Sie wird übersprungen, da sie kein Frontmatter hat
questions.3.choices.2.text: |
  Sie wird zu einem Agenten, der schreiben kann
questions.3.why: |
  In einem Plugin wird jede `.md` unter `agents/` geladen, mit allen Tools, sofern nichts anderes darin steht.
task: |
  Machen Sie den Job reif zum Ausliefern.
goals.1.goal: |
  Die README ist unter keinem Namen ein Agent, und `team-kit:reviewer` ist weiterhin einer.
goals.2.goal: |
  `triager` kommt aus `--agents` und läuft mit Haiku.
goals.3.goal: |
  Er kann lesen, aber nicht schreiben.
hints.1: |
  Benennen Sie die README in `team-kit/README.md` um, außerhalb von `agents/`.
hints.2: |
  Geben Sie `triager` in `--agents` den Schlüssel `"model": "haiku"`. Achten Sie auf die Kommas.
hints.3: |
  Dort muss eine Liste ein Array sein: `"tools": ["Read", "Grep", "Glob"]`.
recap: |
  Eine fehlerhafte Datei kostet einen Agenten, aber ein einziger falscher Wert in `--agents` verhindert den Start von
  Claude Code. `whichagent check` findet solche Fehler in der CI.
stumbles.1: |
  `"tools": "Read, Grep"` funktioniert in einer Datei. In `--agents` verhindert es den Start von Claude Code.
stumbles.2: |
  Solange das JSON halb getippt ist, schlägt jedes Ziel fehl. Sobald es gültig ist, kommen sie zurück.
