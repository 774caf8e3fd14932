wrong_answer_misses_nothing = eine falsche Antwort verfehlt mindestens ein Ziel
wrong_answer_bad_changes = Ihre `changes` sind nicht ausführbar: { $problem }.
wrong_answer_no_file = Es gibt keine Datei `{ $file }` zum Verschieben.
wrong_answer_not_once = { $count ->
    [0] Der zu ersetzende Text `{ $text }` kommt nicht vor.
   *[other] Der Text `{ $text }` kommt { $count }-mal vor. Geben Sie mehr davon an oder nennen Sie seine Datei mit `in`.
}
