course_manual_mend = Korrigieren Sie sie und legen Sie sie erneut hier ab. Das Format steht unten.
course_manual_not_opened = Ihre Datei ließ sich nicht öffnen
course_manual_title = Lektionen schreiben
