mistake_on_line = { $file }, строка { $line }
mistake_at_keys = { $place }, в `{ $keys }`
mistake_in_place = { $place }: { $problem }
