title: |
  Subagenten in der Praxis
text: |
  Kurze Lektionen neben dem laufenden Playground. Sie sagen vorher, was Claude Code tun wird, sehen, was es wirklich
  tut, und korrigieren das Setup. Sie müssen nichts installieren, und Ihr Fortschritt bleibt in diesem Browser.
cheatSheet: |
  - **Modell:** der Aufruf › das Feld `model` › `CLAUDE_CODE_SUBAGENT_MODEL` › das des Aufrufers.
  - Die Datei beginnt in Zeile 1 mit `---`, und das nächste `---` beendet die Felder, auch mitten in einem Wert.
  - Ein unbekanntes Feld wird ignoriert. Mit `allowed-tools` erhält der Agent alle Tools.
  - `Bash(git diff *)` in `tools` gewährt ganz Bash.
  - Bash, `memory` und Agent lassen jeweils einen „nur lesenden“ Agenten schreiben.
  - Die deny-Regel `Bash(git push *)` stoppt `git -C . push` nicht. Erlauben Sie stattdessen wenig.
  - Ein Terminal startet im Modus `auto`, in dem `permissionMode` ignoriert wird.
  - In einem Plugin wird jede `.md` unter `agents/` geladen, auch eine README.
  - Der Agent erscheint nicht? Starten Sie neu und führen Sie dann `claude --debug` aus.
