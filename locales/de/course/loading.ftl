course_no_renderer = Ein Teil der Seite ließ sich nicht abrufen. Laden Sie die Seite neu.
course_the_link = Der Link
course_loading = Lädt…
course_not_opened = Dieser Kurs ließ sich nicht öffnen
course_see_lessons = Lektionen der Website ansehen
course_read_format = Format nachlesen
