origin_often_said = Oft falsch beschrieben
origin_session = Sitzung
origin_line = Zeile { $line }
origin_from = Quelle: { $origin }
origin_by_default = Standard
origin_not = Nicht
