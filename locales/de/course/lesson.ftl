course_link_copied = { $is_local ->
    [true] Link zur Lektion kopiert. Er funktioniert nur auf diesem Computer.
   *[false] Link zur Lektion kopiert.
}
course_leave_presenter_view = Präsentation beenden
course_reset_files = Dateien zurücksetzen
course_start_again = Lektion neu beginnen
course_copy_link = Link zur Lektion kopieren
course_to_playground = Diese Dateien im Playground öffnen
course_more = Mehr
course_files_were_reset = Dateien zurückgesetzt.
course_start_again_detail = Löscht auch Ihre Antworten und Tipps.
