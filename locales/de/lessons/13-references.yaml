title: |
  Wer ruft diesen Agenten auf?
text: |
  Agenten werden auch in anderen Dateien genannt. Ein **Befehl** sagt Claude, welchen Agenten es aufrufen soll, und
  ein **Skill** kann in einem Agenten laufen. Claude Code prüft beim Start keinen dieser Namen.

  Dieses Team hat seinen `planner` in ein Plugin namens `kit` verschoben. Der Name eines Plugin-Agenten besteht aus
  dem des Plugins, einem Doppelpunkt und seinem eigenen.
questions.1.predict: |
  `/ship` ruft `planner` auf. Was passiert?
questions.1.choices.1.text: |
  Claude Code findet den Agenten des Plugins
questions.1.choices.2.text: |
  Der Aufruf wird abgelehnt
questions.1.why: |
  Der Agent heißt jetzt `kit:planner`, und sein kurzer Name erreicht nichts.
questions.2.quiz: |
  Der Skill `estimate` hat `agent: planner`. Als was läuft er?
questions.2.choices.1.text: |
  Er bricht mit einem Fehler ab
questions.2.choices.1.why: |
  Das fiele leicht auf. Aber er läuft.
questions.2.choices.2.text: |
  Als `general-purpose`, mit allen Tools
questions.2.choices.2.why: |
  Ein Name, der nichts erreicht, wird stillschweigend ersetzt, und so kann der Skill jetzt schreiben.
task: |
  Korrigieren Sie beide Namen und lassen Sie den Agenten in seinem Plugin. Der Tab **Aufrufe** zeigt, wer wen aufruft.
goals.1.goal: |
  `kit:planner` wird weiterhin geladen und kann nicht schreiben.
goals.2.goal: |
  `/ship` und der Skill `estimate` erreichen ihn beide.
goals.3.goal: |
  Nichts ruft ihn mit seinem alten Namen auf.
hints.1: |
  Schreiben Sie `kit:planner` statt `planner`, in `ship.md` und in `SKILL.md`.
recap: |
  Wenn Sie einen Agenten umbenennen oder verschieben, suchen Sie überall nach seinem Namen. `whichagent explain NAME`
  listet die Dateien auf, die ihn nennen.
stumbles.1: |
  Manche schreiben `name: kit:planner` in die Datei des Agenten. Den Namen des Plugins ergänzt aber Claude Code.
stumbles.2: |
  Wer die Zeile löscht, die den Agenten nennt, ist die Warnung los, aber dann ruft ihn nichts mehr auf.
