write_outside_repository = { $problems } { $problems ->
    [one] Problem
   *[other] Probleme
} in { $from } belassen, weil die Korrektur außerhalb des Repositorys schreiben würde, nach { $target }. Um diese Datei zu korrigieren, geben Sie ihren Pfad an.
write_fixed = { $count } { $count ->
    [one] Problem
   *[other] Probleme
} in { $file } behoben.
write_fixed_and_moved = { $count } { $count ->
    [one] Problem
   *[other] Probleme
} in { $from } behoben, jetzt { $to }.
write_failed = { $from } lässt sich nicht korrigieren: { $error }
write_path_in_use = der neue Pfad ist belegt
write_link_would_break = das ist ein Link, den ein Verschieben zerstören könnte
