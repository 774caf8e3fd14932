left_out_count = { $count ->
    [one] This leaves out { $count } item.
   *[other] This leaves out { $count } items.
}
left_out_put_back = { $count ->
    [one] You put back { $back } of { $count } item.
   *[other] You put back { $back } of { $count } items.
}
left_out_about = The answers stay the same without them. Tick an item to put it back.
left_out_warning = Anyone who gets the link or the file can read what is ticked.
left_out_label = What stays out
left_out_more = List more
left_out_preview = See what it would add
left_out_put_all_back = Put everything back
# $what is the kind of private thing that stays out.
left_out_in_file = { $file }: { $what }
left_out_in_argument = { $file }, argument { $number }: { $what }
left_out_on_line = { $file }, line { $number }: { $what }
