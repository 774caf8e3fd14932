view_with_line = { FORM($words) } ({ $line })
view_withheld_verdict = Wird nicht geladen, und { $why }.
view_why_withheld = das ist ein Link auf `{ $target }`, was privat sein kann, daher wird nichts zitiert oder korrigiert
view_left_out = { $file } wird weggelassen, denn { $reason }
