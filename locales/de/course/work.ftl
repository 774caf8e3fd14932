course_earlier_attempt = { $title } (früherer Versuch)
course_attempt_kept = Der vorige Versuch liegt als „{ $name }“ im Playground.
course_other_tab_kept = Ein anderer Tab hat diese Lektion geändert. Seine Dateien liegen als „{ $name }“ im Playground.
course_other_tab_followed = Änderungen aus einem anderen Tab übernommen.
