lesson_solved_at_start = der Anfangszustand erreicht schon alle Ziele
lesson_bad_id = eine ID besteht aus Buchstaben, Ziffern, `-` und `_`
lesson_bad_language = das muss ein Sprachcode sein, etwa `en` oder `pt-BR`
lesson_no_right_choice = keine Antwort auf Frage { $number } ist richtig. { $found }
lesson_solution_misses = die Lösung verfehlt Ziel { $number }. { $found }
