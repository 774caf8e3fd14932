diff_print_place = В { $place }
diff_print_accepted = принято
diff_print_fails = НАРУШЕНИЕ
