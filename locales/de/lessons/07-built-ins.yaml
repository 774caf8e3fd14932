title: |
  Integrierte Agenten und ein günstigerer Explore
text: |
  Claude Code hat eigene Agenten. `general-purpose` übernimmt jede Aufgabe, `Explore` durchsucht den Code, und `Plan`
  recherchiert für einen Plan. Diese beiden können weder Dateien bearbeiten noch andere Agenten aufrufen, und sie
  lassen `CLAUDE.md` aus.

  Eine Datei mit genau demselben Namen ersetzt einen integrierten Agenten. Das hat hier jemand getan, um Geld zu
  sparen.
questions.1.predict: |
  Die Sitzung läuft mit Opus. Mit welchem Modell läuft der integrierte `Plan`?
questions.1.choices.1.text: |
  Haiku
questions.1.choices.2.text: |
  Sonnet
questions.1.choices.3.text: |
  Opus
questions.1.why: |
  Plan nimmt das Modell der Sitzung, der integrierte Explore ebenso. Ältere Artikel nennen Haiku.
questions.2.predict: |
  Hat der `Explore` dieses Projekts Edit und Write?
questions.2.choices.1.text: |
  Ja
questions.2.choices.2.text: |
  Nein, Explore hat sie nie
questions.2.why: |
  Die Datei ersetzt den integrierten Agenten vollständig, und seine Beschränkungen entfallen mit ihm.
task: |
  Behalten Sie die Ersparnis und holen Sie die Beschränkungen des integrierten Agenten zurück. `disallowedTools`
  entzieht Tools, und `omitClaudeMd` lässt die Anweisungsdateien weg.
goals.1.goal: |
  `Explore` läuft mit Haiku.
goals.2.goal: |
  Er kann lesen, aber weder Dateien bearbeiten noch andere Agenten aufrufen.
goals.3.goal: |
  Er startet ohne `CLAUDE.md`.
goals.4.goal: |
  Andere Agenten erhalten `CLAUDE.md` weiterhin.
hints.1: |
  Führen Sie in `tools` auf, was er haben darf, oder in `disallowedTools`, was nicht.
hints.2: |
  Ergänzen Sie `tools: Read, Grep, Glob` und `omitClaudeMd: true`.
recap: |
  Auf den Großbuchstaben kommt es an. Ein Agent namens `explore` steht neben dem integrierten und ersetzt nichts.
stumbles.1: |
  `omitClaudeMd: yes` gilt als falsch. Nur `true` wirkt.
stumbles.2: |
  `CLAUDE_CODE_SUBAGENT_MODEL` sieht nach einer Abkürzung aus, aber die integrierten Agenten Explore und Plan
  ignorieren die Variable.
