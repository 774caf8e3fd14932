open_no_page =
    dieser Build von whichagent enthält den Playground nicht, weil er nicht mit `scripts/package` erstellt wurde.
    Installieren Sie ein Paket oder führen Sie `scripts/build` in einem Checkout aus und geben Sie dessen
    `dist/whichagent.html` an `--page`
open_cannot_read_page = die Playground-Seite `{ $file }` ist nicht lesbar
open_not_the_page =
    diese Seite ist nicht der Playground in einer Datei. Geben Sie `--page` die Datei `whichagent.html` eines Builds
open_no_cache = es gibt keinen Home-Ordner für die Seite. Nennen Sie mit `--output` eine Datei
open_cannot_write = `{ $file }` lässt sich nicht schreiben; nennen Sie mit `--output` eine andere Datei
open_masked = Maskiert: { $count } { $count ->
    [one] Secret oder privater Wert
   *[other] Secrets und private Werte
}. `--show-secrets` maskiert nichts.
open_holds_secrets =
    Diese Datei enthält Ihre Secrets unmaskiert. Löschen Sie sie danach und entfernen Sie sie aus dem Browserverlauf.
open_as_draft =
    Dieses Setup ist zu groß für einen Link. Ihr Browser speichert es daher als Entwurf, bis Sie ihn in der Liste der
    Workspaces löschen.
open_started =
    Ihr Browser soll jetzt diese Datei öffnen. Darf er sie dort nicht lesen, wie bei Snap oder Flatpak, wählen Sie mit
    `--output` einen anderen Ort.
open_no_browser =
    Es ließ sich kein Browser starten. Öffnen Sie diese Datei selbst oder kopieren Sie sie auf einen Rechner mit
    Browser: Sie braucht nichts weiter.
