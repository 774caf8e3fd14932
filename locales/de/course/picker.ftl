course_pick = Lektionen wählen…
course_pick_title = Lektionen für einen Link wählen
course_pick_order = Reihenfolge
course_pick_earlier = „{ $title }“ nach vorn
course_pick_later = „{ $title }“ nach hinten
course_pick_count = { $count ->
    [0] Haken Sie die Lektionen an, die Sie unterrichten wollen.
    [one] { $count } Lektion
   *[other] { $count } Lektionen
}
course_pick_total = { $count } { $count ->
    [one] Lektion
   *[other] Lektionen
}, { $minutes } Min.
course_pick_link = Der Link für Ihre Lernenden
course_pick_copy = Link kopieren
course_pick_open = Diese Lektionen öffnen
course_pick_copied = { $is_local ->
    [true] Link kopiert. Er funktioniert nur auf diesem Computer. Verwenden Sie für eine Gruppe eine gehostete Kopie der Website.
   *[false] Link kopiert.
}
