title: |
  Welches Modell wirklich läuft
text: |
  Vier Stellen können das Modell eines Subagenten nennen. Die erste, die es tut, gewinnt:

  1. der **Aufruf**, wenn Claude delegiert;
  2. das **Feld** `model` des Agenten;
  3. die **Variable** `CLAUDE_CODE_SUBAGENT_MODEL`;
  4. das Modell des **Aufrufers**.

  Diese Sitzung läuft mit Opus, und `settings.json` setzt die Variable auf `haiku`. Lesen Sie die beiden Agenten.
questions.1.predict: |
  `architect` hat kein Feld `model`. Womit läuft er?
questions.1.choices.1.text: |
  Opus
questions.1.choices.2.text: |
  Haiku
questions.1.why: |
  Weder der Aufruf noch das Feld nennt ein Modell, also tut es die Variable.
questions.2.predict: |
  In `summariser` steht `model: inherit`. Womit läuft er?
questions.2.choices.1.text: |
  Opus
questions.2.choices.2.text: |
  Haiku
questions.2.why: |
  `inherit` ist nicht dasselbe wie ein fehlendes Feld. Es überspringt die Variable und nimmt das Modell des Aufrufers.
questions.3.predict: |
  Claude ruft `summariser` auf und verlangt Sonnet. Womit läuft er jetzt?
questions.3.choices.1.text: |
  Opus
questions.3.choices.2.text: |
  Sonnet
questions.3.choices.3.text: |
  Haiku
questions.3.why: |
  Der Aufruf schlägt das Feld. Auch deshalb kann ein Agent mehr kosten, als seine Datei vermuten lässt.
task: |
  Die schwere Aufgabe hat das kleine Modell und die leichte das große. Drehen Sie das um. Der Tab **Wirksam** zeigt,
  woher `model` kommt.
goals.1.goal: |
  `architect` läuft mit Opus.
goals.2.goal: |
  `summariser` läuft mit Haiku.
goals.3.goal: |
  Der integrierte `general-purpose` bleibt bei Haiku.
goals.4.goal: |
  Die Konversation bleibt bei Opus.
hints.1: |
  Lassen Sie `settings.json`, wie sie ist. Ein Feld schlägt die Variable.
hints.2: |
  Geben Sie `architect` die Zeile `model: opus`. Entfernen Sie in `summariser` die Zeile `model` oder schreiben Sie
  `haiku`.
recap: |
  Um Aufrufe und Felder außer Kraft zu setzen, ergänzen Sie `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`. Und achten Sie auf
  die Schreibweise: Ein Modell, das Claude Code nicht kennt, etwa `sonet` oder `default`, geht unverändert an die API.
stumbles.1: |
  Manche entfernen die Variable. Das korrigiert `architect` und stellt alle anderen Agenten auf Opus um.
stumbles.2: |
  Viele glauben, dass die Variable das Feld schlägt. Das tut sie nur mit `CLAUDE_CODE_SUBAGENT_MODEL_FORCE=1`.
