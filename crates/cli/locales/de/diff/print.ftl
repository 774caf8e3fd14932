diff_print_place = In { $place }
diff_print_accepted = akzeptiert
diff_print_fails = FEHLER
