title: |
  Wozu ein Subagent?
text: |
  Ein Subagent hat einen eigenen Prompt, eigene Tools und ein eigenes Kontextfenster, und nur sein Abschlussbericht
  kommt zurück. Das lohnt sich, wenn die Arbeit viel Ausgabe erzeugt oder mit weniger Tools auskommen soll. Aber er
  kennt Ihre Konversation nicht und kann Sie nichts fragen.

  Es gibt drei andere Wege. Die **Hauptkonversation** eignet sich für ein Hin und Her. Ein **Skill** ist ein
  gespeicherter Prompt, der in der Konversation läuft. Ein **Fork** ist ein Subagent, der mit einer Kopie der
  Konversation startet.
questions.1.quiz: |
  Ein Build-Log hat 20.000 Zeilen, und Sie suchen die eine, auf die es ankommt. Wer sollte es lesen?
questions.1.choices.1.text: |
  Die Hauptkonversation
questions.1.choices.1.why: |
  All diese Zeilen blieben für den Rest der Sitzung in ihrem Kontext.
questions.1.choices.2.text: |
  Ein Subagent
questions.1.choices.2.why: |
  Der Ballast bleibt in seinem Kontext, und ein Absatz kommt zurück.
questions.1.choices.3.text: |
  Ein Skill
questions.1.choices.3.why: |
  Ein Skill läuft in der Konversation, also würde auch das Log dort landen.
questions.2.quiz: |
  Sie tippen immer wieder dieselben fünf Regeln für Commit-Nachrichten. Wohin gehören sie?
questions.2.choices.1.text: |
  In einen Skill
questions.2.choices.1.why: |
  Er ist ein wiederverwendbarer Prompt, und die Konversation bleibt zur Hand.
questions.2.choices.2.text: |
  In einen Subagenten
questions.2.choices.2.why: |
  Er wüsste nicht, was Sie gerade geändert haben und warum.
questions.3.quiz: |
  Nach einer Stunde Arbeit an einem Entwurf sollen nebenher die Tests dazu entstehen. Wer schreibt sie?
questions.3.choices.1.text: |
  Die Hauptkonversation
questions.3.choices.1.why: |
  Sie könnte es, aber Sie müssten warten, und die Testausgabe würde ihren Kontext füllen.
questions.3.choices.2.text: |
  Ein frischer Subagent
questions.3.choices.2.why: |
  Er wüsste nur, was in seine Aufgabe passt, und nichts von den Entscheidungen dieser Stunde.
questions.3.choices.3.text: |
  Ein Fork
questions.3.choices.3.why: |
  Er hat den ganzen Verlauf, und seine eigene Arbeit bleibt aus Ihrem heraus.
task: |
  Wer Logs liest, muss keine Dateien ändern. Bearbeiten Sie die Zeile `tools` und beobachten Sie die Ziele.
goals.1.goal: |
  `log-reader` kann nicht schreiben.
goals.2.goal: |
  Er kann weiterhin lesen und suchen.
hints.1: |
  Zeile 4 nennt die einzigen Tools, die der Agent erhält. Zwei davon ändern Dateien.
hints.2: |
  Entfernen Sie `Edit` und `Write` aus Zeile 4.
recap: |
  Nehmen Sie einen Subagenten für Arbeit mit viel Ausgabe, von der Sie nur die Zusammenfassung brauchen, und geben Sie
  ihm nur die nötigen Tools. Kostenlos ist er nicht: Seine Anfragen zählen zu denselben Nutzungslimits.
stumbles.1: |
  Manche löschen die ganze Zeile `tools`. Ohne sie erhält der Agent alle Tools; lassen Sie sie zusehen, wie die Liste
  wächst.
stumbles.2: |
  Manche verbieten Änderungen im Prompt und behalten die Tools. Ein Prompt ist eine Bitte und keine Schranke.
