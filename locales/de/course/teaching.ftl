course_teaching_routine =
    Für jede Lektion: Lesen Sie den Text gemeinsam, lassen Sie über jede Frage per Handzeichen abstimmen und dann an den
    Zielen arbeiten. Zeigen Sie zum Schluss die Lösung. In der Präsentation wechseln die Pfeiltasten die Lektion.
course_teaching_track = { $minutes ->
    [0] Der Kurzkurs
   *[other] Der { $minutes }-Minuten-Kurs
}
course_teaching_rest = Mit mehr Zeit
course_teaching_other_track = { $minutes ->
    [0] Zeitplan eines anderen Kurzkurses ansehen
   *[other] Zeitplan des { $minutes }-Minuten-Kurses ansehen
}
