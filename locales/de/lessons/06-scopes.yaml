title: |
  Welche Definition gewinnt
text: |
  Agenten kommen von mehreren Orten, den **Bereichen**:

  - **Benutzer:** `~/.claude/agents/`, hier `home/`
  - **Projekt:** `.claude/agents/`, im Repository
  - **`--agents`:** JSON auf der Befehlszeile
  - **Verwaltet:** von Ihrer Organisation installiert

  Zwei Agenten konkurrieren, wenn `name` bei beiden gleich ist. Sie haben einen eigenen, nur lesenden `reviewer`, und
  heute hat Ihr Team einen hinzugefügt. Lesen Sie beide.
questions.1.predict: |
  Claude ruft `reviewer` auf. Welcher läuft?
questions.1.choices.1.text: |
  Ihr eigener, aus dem Bereich „Benutzer“
questions.1.choices.2.text: |
  Der des Teams, aus dem Projekt
questions.1.choices.3.text: |
  Keiner, weil der Name mehrdeutig ist
questions.1.why: |
  Die Rangfolge, der stärkste Bereich zuerst: verwaltet, `--agents`, Projekt, Benutzer, integriert.
questions.2.predict: |
  Ihr Reviewer führt drei Tools auf, der des Teams hat keine Zeile `tools`. Kann derjenige, der läuft, Dateien
  schreiben?
questions.2.choices.1.text: |
  Ja
questions.2.choices.2.text: |
  Nein, Ihre Liste füllt die Lücke
questions.2.why: |
  Der Gewinner gilt als Ganzes. Nichts wird zusammengeführt, also hat er keine Liste und erhält alle Tools.
task: |
  Machen Sie den Reviewer des Teams sicher und teilen Sie Ihren Agenten `release-notes` mit dem Team. Der Tab
  **Bereiche** zeigt, wer gewinnt.
goals.1.goal: |
  `reviewer` ist der des Teams: aus dem Projekt, mit Sonnet und seiner Checkliste.
goals.2.goal: |
  Er kann lesen, aber nicht schreiben.
goals.3.goal: |
  `release-notes` kommt aus dem Projekt und kann weiterhin nicht schreiben.
hints.1: |
  Ihre eigene `reviewer.md` zu bearbeiten ändert nichts, weil sie verdeckt ist. Geben Sie `team-review.md` eine Zeile
  `tools`.
hints.2: |
  Öffnen Sie `release-notes.md` und wählen Sie im Menü **Datei** den Eintrag **Nach „Projekt“ verschieben**.
recap: |
  Eine Datei, die nicht geladen wird, verdeckt nichts. Probieren Sie es aus: Löschen Sie die Beschreibung in
  `team-review.md`, und Ihr eigener Reviewer übernimmt stillschweigend.
stumbles.1: |
  Manche bearbeiten die verdeckte Datei und wundern sich, dass sich nichts ändert. Genau das ist die Lektion; lassen
  Sie es geschehen.
stumbles.2: |
  Viele erwarten, dass Felder wie Einstellungen zusammengeführt werden.
