trial_works = Der Anfangszustand verfehlt ein Ziel, und die Lösung erreicht alle.
trial_no_goals = Sie ist lesbar und hat keine Ziele.
trial_no_solution = Der Anfangszustand verfehlt ein Ziel. Es gibt keine Lösung zum Testen.
trial_untried_goals = Keine falsche Antwort testet { $count ->
    [one] Ziel
   *[other] die Ziele
} { $numbers }.
trial_untried_stumbles = Keine falsche Antwort spielt { $count ->
    [one] Stolperstein
   *[other] die Stolpersteine
} { $numbers } durch.
trial_no_such_goal = Die Lektion hat kein Ziel { $number }.
trial_no_such_stumble = Die Lektion hat keinen Stolperstein { $number }.
trial_goal_met = Diese falsche Antwort erreicht Ziel { $number }. { $found }
trial_goal_missed = Sie verfehlt Ziel { $number }, wie sie soll. { $found }
