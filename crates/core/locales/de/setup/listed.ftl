listed_not_a_file = das ist keine reguläre Datei
