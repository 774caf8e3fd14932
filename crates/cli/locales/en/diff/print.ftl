diff_print_place = In { $place }
diff_print_accepted = accepted
diff_print_fails = FAILS
