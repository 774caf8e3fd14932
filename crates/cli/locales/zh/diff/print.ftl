diff_print_place = 位于 { $place }
diff_print_accepted = 已接受
diff_print_fails = 未通过
