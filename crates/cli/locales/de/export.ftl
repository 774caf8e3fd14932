export_name_fewer_paths = nennen Sie weniger Pfade
export_smaller_without_prompts = `--no-prompts` macht es kleiner
export_unreadable = der Export ließ sich nicht wieder einlesen, denn { $error }: { $advice }
export_make_a_file = `whichagent export` erzeugt eine Datei
export_shorter_without_prompts = `--no-prompts` macht ihn kürzer
export_too_large = dieses Setup ist zu groß, denn { $error }: { $advice }
export_long_link = Der Link hat { $length } Zeichen, und Chatprogramme hören bei etwa { $limit } auf: { $advice }.
export_argument = Argument { $number }
export_withheld = { $is_secret ->
    [true] Maskiert
   *[false] Weggelassen
} in { $place }: { $what }.
export_taken_as = { $file } als { $shared }
export_variables = { $count } { $count ->
    [one] Variable
   *[other] Variablen
} übernommen: { $names }.
export_reduced =
    Jede Datei, die kein Agent ist, wurde auf das für die Vorhersage Nötige gekürzt. Kopieren Sie diese also nicht über
    Ihre eigenen.
export_linked_file =
    { $file } weggelassen: Ein Link führt aus dem Repository hinaus. `--include-linked` übernimmt die Datei.
export_private_file = { $file } weggelassen: Das ist ein Link auf eine Datei, die kein Agent ist und privat sein kann.
export_all_else =
    Die Agenten und alle Berechtigungsregeln sind enthalten. Zugangsdaten, Transkripte und andere Einstellungen wurden
    weggelassen.
