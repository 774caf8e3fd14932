course_no_such_lesson = Dieser Kurs hat keine Lektion `{ $id }`.
course_start_track = { $minutes ->
    [0] Kurzkurs starten
   *[other] { $minutes }-Minuten-Kurs starten
}
course_continue_track = { $minutes ->
    [0] Kurzkurs fortsetzen
   *[other] { $minutes }-Minuten-Kurs fortsetzen
}
course_enter_whole = { $is_begun ->
    [true] Ganzen Kurs fortsetzen
   *[false] Ganzen Kurs starten
}
course_forget = Fortschritt löschen
course_for_teachers = Für Lehrende
course_lesson_done = Erledigt:{" "}
course_picked = { $count ->
    [one] Diese Lektion wurde
   *[other] Diese { $count } Lektionen wurden
} aus dem Kurs ausgewählt.
course_see_whole = Ganzen Kurs ansehen
course_presenter_view = Präsentation
course_teaching = Zeiten und Stolpersteine
course_cheat_sheet = Spickzettel
course_write_own = Eigene schreiben
course_forget_title = Fortschritt löschen?
course_forget_confirm = Löschen
course_finished = Sie haben den Kurs abgeschlossen.
course_forget_warning = Ihre Antworten und Änderungen in allen Lektionen dieser Liste gehen verloren.
