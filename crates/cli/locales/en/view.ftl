# $line is a file and a line in it.
view_with_line = { $words } ({ $line })
view_withheld_verdict = Does not load, and { $why }.
view_why_withheld = it is a link to `{ $target }`, which may be private, so it is neither quoted nor fixed
view_left_out = { $file } is left out, because { $reason }
