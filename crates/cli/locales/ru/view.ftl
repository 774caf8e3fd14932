view_with_line = { FORM($words) } ({ $line })
view_withheld_verdict = Не загружается, и { $why }.
view_why_withheld =
    это ссылка на файл `{ $target }`, который может быть личным, поэтому он не цитируется и не исправляется
view_left_out = { $file } исключён, так как { $reason }
