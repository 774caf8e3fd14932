title: |
  Vordergrund, Hintergrund und Berechtigungsmodi
text: |
  Ein Subagent läuft standardmäßig im **Hintergrund**, während die Konversation weitergeht. Läuft er im
  **Vordergrund**, wartet sie auf ihn.

  Ein **Berechtigungsmodus** legt fest, was Ihre Genehmigung braucht: `default` fragt vor Änderungen und Befehlen
  nach, `acceptEdits` ändert ungefragt, und `plan` schlägt nur vor.

  Beides hängt auch von der Sitzung ab. Diese läuft im Terminal und wurde mit `--permission-mode acceptEdits`
  gestartet.
questions.1.predict: |
  In welchem Modus läuft `planner`?
questions.1.choices.1.text: |
  `plan`, wie es in seiner Datei steht
questions.1.choices.2.text: |
  `acceptEdits`, wie die Sitzung
questions.1.why: |
  Das Feld zählt nur, wenn der Aufrufer in `default` oder `dontAsk` ist. Ein Terminal startet ohne andere Angabe in
  `auto`, daher bewirkt `permissionMode` bei den meisten nichts.
questions.2.predict: |
  Claude verlangt, dass `planner` im Vordergrund läuft. Wo läuft er?
questions.2.choices.1.text: |
  Im Hintergrund
questions.2.choices.2.text: |
  Im Vordergrund
questions.2.why: |
  Im Terminal ist der Fork-Modus an, und der hält jeden Subagenten im Hintergrund.
task: |
  Die Datei ist in Ordnung, ändern Sie also die Sitzung. Öffnen Sie **Sitzung**, gleich nach der letzten Datei.
goals.1.goal: |
  `planner` läuft im Modus `plan`.
goals.2.goal: |
  Die Sitzung selbst ist nicht im Modus `plan` und läuft weiterhin im Terminal.
goals.3.goal: |
  `planner` läuft im Vordergrund, wenn ein Aufruf das verlangt.
hints.1: |
  Setzen Sie unter „Sitzung“ den Berechtigungsmodus auf `default`.
hints.2: |
  Eine Variable schaltet den Fork-Modus ab. Ergänzen Sie in „Sitzung“ unter „Variablen“ den Eintrag
  `CLAUDE_CODE_FORK_SUBAGENT=0`.
recap: |
  Verlassen Sie sich für die Sicherheit nicht auf `permissionMode`, denn die Sitzung kann das Feld übergehen.
  Begrenzen Sie `tools`. Das Feld kann auch nie `bypassPermissions` gewähren, und `background: true` hält einen
  Agenten im Hintergrund, egal was ein Aufruf verlangt.
stumbles.1: |
  Manche suchen den Fehler in der Datei. Dies ist die erste Lektion, deren Antwort unter „Sitzung“ liegt.
stumbles.2: |
  `background: false` in der Datei holt einen Agenten nicht in den Vordergrund.
