here_faulty_team_file = { $line }: { $error }
here_team_file_unreadable = whichagent.toml ist nicht lesbar
here_no_working_folder = der Arbeitsordner lässt sich nicht ermitteln
here_no_managed_folder = der verwaltete Ordner `{ $folder }` existiert nicht
here_link_unreadable = der Link ist nicht lesbar
here_link_not_alone = ein Link ist ein ganzes Setup; geben Sie ihn allein an
