origin_often_said = Artikel stellen das oft falsch dar
origin_session = Sitzung
origin_line = Zeile { $line }
origin_from = Quelle: { $origin }
origin_by_default = Standard
origin_not = Nicht
