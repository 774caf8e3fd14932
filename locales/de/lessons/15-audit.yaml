title: |
  Zum Abschluss: das Setup eines Teams prüfen
text: |
  Sie sind neu in einem Team, dessen Agenten „meistens funktionieren“. Man erzählt Ihnen:

  - „Der Reviewer hat meinen Branch umgeschrieben.“
  - „Die Tests auszuführen kostet ein Vermögen.“
  - „Unser günstiger Explore hat nichts gespart.“
  - „Der Docs-Writer ignoriert auf meinem Laptop den Styleguide. Sonst hat ihn überhaupt niemand.“
  - „Wir haben WebFetch verboten, und unser CI-Job ruft trotzdem Seiten ab.“
task: |
  Finden Sie die Ursache jeder Beschwerde und beheben Sie sie. Ein Fehler versteckt sich hinter einem anderen.
goals.1.goal: |
  `reviewer` kann lesen und auf keinem Weg schreiben.
goals.2.goal: |
  `test-runner` läuft mit Haiku, mit Bash, aber ohne Edit und Write.
goals.3.goal: |
  `Explore` läuft mit Haiku und kann lesen, aber nicht schreiben.
goals.4.goal: |
  `docs-writer` kommt aus dem Projekt und ist angewiesen, `docs/style.md` zu folgen.
goals.5.goal: |
  Die Sitzung hat kein WebFetch.
goals.6.goal: |
  Keine Datei des Teams wird übersprungen oder geht verloren.
hints.1: |
  Wählen Sie über der Liste der Probleme **Alle**, um die Probleme aller Dateien auf einmal zu sehen.
hints.2: |
  `reviewer` hat ein Feld, das Agenten nicht kennen, und ein anderes, das Tools hinzufügt.
hints.3: |
  Das Frontmatter endet beim nächsten `---`, egal wo es steht.
hints.4: |
  Um einen integrierten Agenten zu ersetzen, muss der Name exakt stimmen.
hints.5: |
  Eine Datei, die nicht geladen wird, verdeckt nichts. `hooks` muss eine Map sein oder fehlen.
hints.6: |
  Eine Einstellungsdatei mit einem Komma zu viel wird ganz ignoriert.
recap: |
  Das waren sechs Fehler, und bei jedem schien das Setup zu funktionieren. Prüfen Sie jetzt Ihr eigenes: Ziehen Sie
  Ihren Ordner `.claude` in [den Playground](#). Nichts wird hochgeladen.
stumbles.1: |
  Manche benennen `allowedTools` um und hören dann auf. Über `memory` kann der Reviewer weiterhin schreiben.
stumbles.2: |
  Wer den persönlichen `docs-writer` löscht, hat gar keinen mehr. Fehlerhaft ist die Datei des Projekts.
