title: |
  Was ein Subagent weiß
text: |
  Ein Subagent startet mit seinem Prompt, seiner Aufgabe, den `CLAUDE.md`-Dateien und dem Git-Status. Drei Felder
  ergänzen das:

  - `skills` legt die genannten Skills in seinen Kontext.
  - `memory` (`user`, `project` oder `local`) gibt ihm Notizen, die die Sitzung überdauern.
  - `isolation: worktree` gibt ihm eine Kopie des Repositorys zum Bearbeiten.

  Mit dem Tool Agent kann er eigene Subagenten aufrufen. Jeder fängt von vorn an.
questions.1.predict: |
  Vor zehn Minuten haben Sie Claude gesagt: „Nimm Version 2 der API.“ Sieht `api-builder` diese Nachricht?
questions.1.choices.1.text: |
  Ja
questions.1.choices.2.text: |
  Nein
questions.1.why: |
  Er weiß nur, was Claude in die Aufgabe schreibt. Was jeder Agent wissen muss, gehört in `CLAUDE.md`.
questions.2.predict: |
  Würde ein Fork sie sehen?
questions.2.choices.1.text: |
  Ja
questions.2.choices.2.text: |
  Nein
questions.2.why: |
  Ein Fork hat Verlauf, Prompt, Tools und Modell der Konversation. `/subtask` startet einen.
questions.3.quiz: |
  Sie sind auf einem Feature-Branch. Wo beginnt der Worktree eines Agenten?
questions.3.choices.1.text: |
  Bei Ihrem Branch, wie er jetzt ist
questions.3.choices.1.why: |
  Das erwarten viele, und dann findet der Agent ihre neueste Arbeit nicht.
questions.3.choices.2.text: |
  Beim Standardbranch
questions.3.choices.2.why: |
  Er zweigt dort ab, nicht bei HEAD, und wird entfernt, wenn sich nichts geändert hat.
task: |
  Statten Sie `api-builder` aus und beobachten Sie seinen Kontext im Tab **Wirksam**.
goals.1.goal: |
  Er startet mit dem Skill `api-conventions`.
goals.2.goal: |
  Er behält Notizen über Sitzungen hinweg.
goals.3.goal: |
  Er schreibt seinen Code in einem Worktree.
goals.4.goal: |
  Er kann die Arbeit nicht an einen Kind-Agenten weitergeben, dem der Skill fehlen würde.
hints.1: |
  Ein Skill des Projekts wird erst vorab geladen, wenn der Agent ihn nennt: `skills: api-conventions`.
hints.2: |
  Ergänzen Sie `memory: project` und `isolation: worktree`.
hints.3: |
  Entfernen Sie `Agent` aus `tools`.
recap: |
  Wenn ein Subagent etwas vergessen zu haben scheint, hat er es vermutlich nie erfahren.
stumbles.1: |
  `memory: true` wird verworfen. Der Wert sagt, wo die Notizen liegen.
stumbles.2: |
  Manche erwarten, dass die Skills des Projekts schon im Kontext jedes Agenten stehen.
