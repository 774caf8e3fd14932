title: |
  Der Tippfehler, der alle Tools gewährte
text: |
  Auch eine Datei, die geladen wird, tut nicht immer, was darin steht. Claude Code vergleicht die Namen von Feldern
  und Tools exakt, samt Großschreibung, und übergeht alle, die es nicht kennt.

  Diese beiden Agenten werden ohne jede Meldung geladen. Jeder hat einen kleinen Fehler. Lesen Sie beide Dateien und
  sagen Sie dann vorher, was passiert.
questions.1.predict: |
  Welche Tools erhält `auditor`?
questions.1.choices.1.text: |
  Read, Grep und Glob
questions.1.choices.2.text: |
  Keine
questions.1.choices.3.text: |
  Alle, samt Bash und Write
questions.1.why: |
  `allowed-tools` ist ein Feld von Skills. Ein Agent ignoriert es, und ein Agent ohne `tools` erhält alle Tools.
questions.2.predict: |
  Kann `researcher` im Web suchen?
questions.2.choices.1.text: |
  Ja
questions.2.choices.2.text: |
  Nein, er läuft ohne dieses Tool
questions.2.choices.3.text: |
  Nein, er startet gar nicht
questions.2.why: |
  Das Tool heißt `WebSearch`, mit großem S. Ein Name, der auf nichts passt, wird verworfen.
task: |
  Sorgen Sie dafür, dass beide Agenten tun, was gemeint war. Ändern Sie den Text selbst oder übernehmen Sie die
  angebotene Korrektur.
goals.1.goal: |
  `auditor` hat die drei aufgeführten Tools und kein weiteres.
goals.2.goal: |
  `researcher` kann lesen, eine Seite abrufen und im Web suchen, aber nicht schreiben.
hints.1: |
  In einem Agenten heißt das Feld `tools`.
hints.2: |
  Schreiben Sie in `researcher.md` den Namen `WebSearch`.
recap: |
  Ein Fehler im Namen eines Tools kostet ein Tool. Ein Fehler im Namen des Feldes gewährt alle. „Ändere nichts“ im
  Prompt ist eine Bitte; nur die Tools setzen eine Grenze.
stumbles.1: |
  `allowedTools` und `Tools` scheitern genauso wie `allowed-tools`.
stumbles.2: |
  Das kleingeschriebene `tools: read, grep` lässt kein Tool übrig, und dann wird jeder Start abgelehnt.
