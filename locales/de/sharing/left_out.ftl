left_out_count = { $count } { $count ->
    [one] Eintrag wird
   *[other] Einträge werden
} weggelassen.
left_out_put_back = Sie haben { $back } von { $count } { $count ->
    [one] Eintrag
   *[other] Einträgen
} wieder aufgenommen.
left_out_about = Die Antworten bleiben ohne sie gleich. Haken Sie einen Eintrag an, um ihn wieder aufzunehmen.
left_out_warning = Jeder, der den Link oder die Datei erhält, kann das Angehakte lesen.
left_out_label = Was draußen bleibt
left_out_more = Mehr auflisten
left_out_preview = Ansehen, was dazukäme
left_out_put_all_back = Alles wieder aufnehmen
left_out_in_file = { $file }: { $what }
left_out_in_argument = { $file }, Argument { $number }: { $what }
left_out_on_line = { $file }, Zeile { $number }: { $what }
