team_link_to_other_name = das ist ein Link auf eine Datei anderen Namens
