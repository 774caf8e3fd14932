course_lesson_number = { $total ->
    [1] Lektion
   *[other] Lektion { $number } von { $total }
}
course_minutes = { $minutes } Min.
course_track = { $minutes ->
    [0] Kurzkurs
   *[other] { $minutes }-Minuten-Kurs
}
course_between_details = {" "}·{" "}
course_flaw = Für den Autor der Lektion: { $problem }
course_goals_met = { $met } von { $total } { $total ->
    [one] Ziel
   *[other] Zielen
} erreicht
course_question_number = Frage { $number } von { $total }
course_guide = Lektion
course_broken = Dieses Setup ist absichtlich fehlerhaft.
course_unfold = Lektion lesen
course_fold = Dateien öffnen
course_recap = Lektion geschafft
course_complete = Geschafft
course_not_done = Noch offen
course_all_lessons = Alle Lektionen
course_next = Nächste Lektion
course_previous = Zurück
