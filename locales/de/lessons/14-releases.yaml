title: |
  Letzten Monat ging es noch
text: |
  Von Claude Code erscheint fast täglich eine neue Version, und dieselben Dateien können mit jeder ein anderes
  Ergebnis liefern. Ein **Alias** wie `sonnet` wandert zu einem neuen Modell, und auch die integrierten Agenten ändern
  sich.

  Die CI dieses Teams hat 2.1.197, die Laptops haben die neueste Version. Der Playground steht auf 2.1.197.
questions.1.predict: |
  Mit welchem Modell läuft der integrierte `Explore` in 2.1.197?
questions.1.choices.1.text: |
  Mit dem der Konversation, also Opus
questions.1.choices.2.text: |
  Mit Haiku
questions.1.why: |
  Deshalb steht das in vielen Artikeln. Ab der nächsten Version nimmt er das Modell der Konversation.
task: |
  `grader` vergibt in der CI andere Bewertungen als auf den Laptops. Finden Sie oben mit **Versionen vergleichen**
  heraus, warum. Sorgen Sie dann dafür, dass er in beiden Fällen mit dem Modell der CI läuft.
goals.1.goal: |
  In 2.1.197 läuft `grader` mit `claude-opus-4-8`.
goals.2.goal: |
  In der neuesten Version läuft er ebenfalls mit diesem Modell.
goals.3.goal: |
  Er kann weiterhin nicht schreiben.
hints.1: |
  Ein Alias wandert mit der Version. Die volle ID eines Modells nicht.
hints.2: |
  Schreiben Sie `model: claude-opus-4-8`.
recap: |
  Nehmen Sie einen Alias, wo Sie das neueste Modell wollen, und eine volle ID, wo Ergebnisse vergleichbar bleiben
  müssen. Bevor Sie Claude Code aktualisieren, zeigt `whichagent compare`, was das Update für Ihre Agenten ändert.
stumbles.1: |
  Manche wechseln nur oben die Version. Das ändert, was der Playground zeigt, und nicht, was in der CI läuft.
