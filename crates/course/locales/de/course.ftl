course_id_twice = eine frühere Lektion hat ebenfalls die ID `{ $id }`
course_too_large = das Limit von { $limit } MiB je Kurs ist überschritten
course_file_missing = die Datei `{ $file }` lag dem Kurs nicht bei
course_empty = ein Kurs braucht eine Lektion
course_bad_path = das muss eine Lektion sein oder der Pfad ihrer Datei im oder unter dem Ordner des Kurses
course_empty_track = ein Kurzkurs braucht eine Lektion
