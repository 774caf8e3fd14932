title: |
  Ein Reviewer, der wirklich nur liest
text: |
  Dieser `reviewer` führt weder Edit noch Write auf. Aber er hat `memory` für Notizen, `Bash(git diff *)`, um die
  Änderung zu sehen, und `Agent`, um einen eigenen Subagenten aufzurufen, einen **Kind-Agenten**.
questions.1.predict: |
  `tools` führt weder Edit noch Write auf. Hat `reviewer` sie?
questions.1.choices.1.text: |
  Nein
questions.1.choices.2.text: |
  Ja
questions.1.why: |
  `memory` ergänzt die Liste um Read, Write und Edit.
questions.2.predict: |
  Was gibt ihm `Bash(git diff *)`?
questions.2.choices.1.text: |
  Ganz Bash
questions.2.choices.2.text: |
  Nur `git diff`
questions.2.why: |
  In `tools` schränkt der Teil in Klammern nichts ein, und Bash kann jede Datei schreiben.
questions.3.predict: |
  `reviewer` ruft `general-purpose` auf. Hat dieser Kind-Agent Edit und Write?
questions.3.choices.1.text: |
  Nein, er hat nur, was `reviewer` aufführt
questions.3.choices.2.text: |
  Ja
questions.3.why: |
  Ein Kind-Agent erbt die Beschränkungen seines Aufrufers nicht.
task: |
  Schließen Sie die Wege über `memory` und einen Kind-Agenten.

  Der Reviewer braucht Bash, also müssen **Berechtigungen** den Rest verhindern. Sehen Sie nach, was die deny-Regel in
  `settings.json` taugt: Geben Sie im Tab **Zugriff** unter **Tool testen** den Befehl `git -C . push` ein.

  Sichern Sie `historian` stattdessen mit einem **Hook** ab. Der erste Tipp enthält einen zum Einfügen.
goals.1.goal: |
  `reviewer` kann lesen und hat weder Edit noch Write.
goals.2.goal: |
  Er kann keinen Kind-Agenten aufrufen.
goals.3.goal: |
  `historian` behält Bash, und ein Hook sieht jeden seiner Befehle.
goals.4.goal: |
  `reviewer` führt `git diff` ohne Nachfrage aus.
goals.5.goal: |
  Ein Push in jeder Schreibweise wird ihm verweigert, ebenso ein Befehl, der eine Datei ändert.
hints.1: |
  Ein Hook ist ein Befehl, der vor jeder Nutzung eines Tools läuft und sie blockieren kann. Fügen Sie dies in
  `historian.md` über dem zweiten `---` ein:

  ```
  hooks:
    PreToolUse:
      - matcher: Bash
        hooks:
          - type: command
            command: sh "$CLAUDE_PROJECT_DIR"/guard.sh
  ```
hints.2: |
  Entfernen Sie in `reviewer.md` die Zeile `memory` und streichen Sie `Agent` aus `tools`. Schreiben Sie einfach
  `Bash`, denn genau das erhält er.
hints.3: |
  Eine deny-Regel stoppt eine Schreibweise, und die allow-Regel `Bash(git *)` lässt alle anderen durch. Entfernen Sie
  diese allow-Regel aus `.claude/settings.json`. Befehle, die nur lesen, etwa `git diff`, brauchen keine Regel.
hints.4: |
  Jetzt werden Sie vor einem Push gefragt. Geben Sie dem Reviewer `permissionMode: dontAsk`, das aus jeder Frage eine
  Ablehnung macht. Dieses Feld zählt nur, solange die Sitzung nicht im Modus `auto` ist. Lassen Sie also
  `"defaultMode": "default"` unter `permissions` in `.claude/settings.json` stehen.
recap: |
  Der Reviewer führt `git diff` aus und kann nicht pushen. Er ist sicher, weil wenig erlaubt ist, und nicht, weil viel
  verweigert wird: Keine Liste von deny-Regeln deckt jede Schreibweise ab.

  Bei `historian` entscheidet der Hook. Ein Hook ist nur so gut wie sein Skript, das der Playground nie ausführt, und
  die Hooks eines Projekts laufen nur in einem vertrauenswürdigen Ordner.
stumbles.1: |
  Bei einem `PreToolUse`-Hook in falscher Form überspringt Claude Code die ganze Datei. Prüfen Sie die Einrückung.
stumbles.2: |
  `disallowedTools: Bash(git push *)` sieht eng aus, entfernt aber Bash ganz, und `git diff` dazu.
stumbles.3: |
  Manche ergänzen für jede Schreibweise eine deny-Regel. Fragen Sie die Gruppe nach noch einer Schreibweise.
stumbles.4: |
  Ein `PostToolUse`-Hook kommt zu spät. Das Ziel erkennt, dass ein Hook den Befehl zuerst erhält, aber nicht, ob sein
  Skript stimmt.
