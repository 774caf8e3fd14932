mistake_on_line = { $file }, Zeile { $line }
mistake_at_keys = { $place }, bei `{ $keys }`
mistake_in_place = { $place }: { $problem }
