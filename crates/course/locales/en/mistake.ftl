mistake_on_line = { $file }, line { $line }
# $place is a file, with or without its line.
mistake_at_keys = { $place }, at `{ $keys }`
mistake_in_place = { $place }: { $problem }
