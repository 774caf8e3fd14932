title: |
  Beschreibungen, die greifen
text: |
  Die Hauptkonversation sieht den Prompt eines Agenten nie. Sie wählt ihn nach seiner `description`, und die sollte
  deshalb sagen, **wann** zu delegieren ist.

  Jede Beschreibung steht ständig im Kontext der Konversation, ob sie gebraucht wird oder nicht. Halten Sie sie kurz
  und schreiben Sie die Details in den Prompt, der nichts kostet, bis der Agent läuft.
questions.1.quiz: |
  Mit welcher Beschreibung wird ein Security-Reviewer zur richtigen Zeit aufgerufen?
questions.1.choices.1.text: |
  Ein Sicherheitsexperte von Weltrang.
questions.1.choices.1.why: |
  Das sagt, wer der Agent ist, aber nicht, wann er aufzurufen ist.
questions.1.choices.2.text: |
  Findet Sicherheitslücken. Nach Änderungen an Login, SQL oder Uploads verwenden.
questions.1.choices.2.why: |
  Das nennt die Aufgabe und Anlässe, die Claude erkennen kann.
questions.1.choices.3.text: |
  Hilft beim Programmieren.
questions.1.choices.3.why: |
  Alles ist Programmieren, also gibt es keinen Anlass.
questions.2.quiz: |
  Diese Aufgabe muss an `migrator` gehen. Was stellt das sicher?
questions.2.choices.1.text: |
  MUST BE USED in seine Beschreibung schreiben
questions.2.choices.1.why: |
  Das macht es wahrscheinlicher, aber Claude entscheidet weiterhin.
questions.2.choices.2.text: |
  Claude bitten, den migrator zu verwenden
questions.2.choices.2.why: |
  Das klappt meist, aber Claude entscheidet weiterhin.
questions.2.choices.3.text: |
  Eine `@`-Erwähnung
questions.2.choices.3.why: |
  Sie ist der einzige sichere Weg, an einen bestimmten Agenten zu delegieren.
task: |
  Eine Beschreibung sagt zu viel, die andere zu wenig. Korrigieren Sie beide. Ein Token sind etwa vier Zeichen, und
  der Tab **Wirksam** zeigt die Zahl beim Kontext.
goals.1.goal: |
  Die Beschreibung von `migrator` braucht 10 bis 40 Token.
goals.2.goal: |
  Seine Regeln gehen nicht verloren. Sie stehen in seinem Prompt.
goals.3.goal: |
  `helper` behält seinen Prompt und hat Platz zu sagen, wann er zu verwenden ist: 15 bis 60 Token.
hints.1: |
  Nur die ersten beiden Sätze der Beschreibung von `migrator` helfen bei der Auswahl. Verschieben Sie den Rest unter
  das zweite `---`.
hints.2: |
  Öffnen Sie `helper.md` und lesen Sie den Prompt. Schreiben Sie, was er findet, und dann „Verwenden nach …“.
recap: |
  Die Beschreibung ist für den Aufrufer, der Prompt für den Agenten. Bei mehr als 15.000 Token an Beschreibungen warnt
  Claude Code beim Start. Die Ziele erkennen nur, ob eine Beschreibung eine brauchbare Länge hat: Ob sie das *Wann*
  nennt, liegt bei Ihnen.

  Sie können den Agenten auch selbst wählen: Erwähnen Sie ihn mit `@`, oder lassen Sie ihn mit `claude --agent NAME`
  die ganze Sitzung führen.
stumbles.1: |
  Manche löschen die langen Regeln und verfehlen das zweite Ziel. Die Regeln wandern in den Prompt.
stumbles.2: |
  Manche ergänzen MUST BE USED, aber keinen Anlass. Die Ziele sehen nur die Länge; lassen Sie also je zwei ihre Texte
  gegenseitig lesen.
