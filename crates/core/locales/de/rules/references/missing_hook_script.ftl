missing_hook_script_summary = Ein Hook führt ein Skript aus, das nicht auf der Festplatte liegt.
missing_hook_script_explanation =
    Ein Hook, der nicht starten kann, wird übergangen. Ein Schutz-Hook ohne sein Skript schützt also nichts. Python und
    auf manchen Systemen `sh` enden bei fehlendem Skript mit Status 2, und das blockiert jede Nutzung des Tools.

    Nur die Befehlszeile kann erkennen, dass eine Datei fehlt. Sie sucht das Skript eines Hooks, der aus einem einzigen
    Befehl besteht, wenn der Pfad im Projekt, Plugin oder Home-Ordner des Hooks beginnt.
missing_hook_script_guards_nothing = dieser Hook schützt nichts, weil sein Skript { $script } nicht auf der Festplatte liegt
missing_hook_script_blocks =
    dieser Hook blockiert jede passende Nutzung, weil sein Skript { $script } nicht auf der Festplatte liegt
missing_hook_script_fails = dieser Hook schlägt jedes Mal fehl, weil sein Skript { $script } nicht auf der Festplatte liegt
missing_hook_script_add = ergänzen Sie das Skript oder korrigieren Sie den Pfad
