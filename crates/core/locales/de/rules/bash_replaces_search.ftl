bash_replaces_search_summary = Ein Agent mit Bash sucht damit und erhält weder Grep noch Glob.
bash_replaces_search_explanation =
    Ein Agent mit Bash sucht mit Shell-Befehlen und erhält Grep und Glob nur, wenn ein Flag der Sitzung sie nennt.
    Nichts geht verloren und nichts ist zu ändern, daher steht das nicht unter den Problemen. Lassen Sie beide in
    `tools`: Der Agent erhält sie wieder, sobald Bash entzogen wird.
bash_replaces_search_in_place_of = dieser Agent sucht mit Bash statt mit { $tools }
