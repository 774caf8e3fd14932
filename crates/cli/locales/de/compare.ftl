compare_same_release =
    Beide Versionen sind { $to }. Nennen Sie eine andere, wie in `{ $example }`, oder verwenden Sie `--timeline`.
compare_from_to = Von Claude Code { $from } zu { $to }
compare_timeline_advice = `whichagent compare BEFORE AFTER` zeigt jede Änderung mit ihrer Ursache.
compare_progress = Versionen werden durchlaufen: { $done } von { $all }
compare_release_heading = VERSION
compare_date_heading = DATUM
compare_changes_heading = WAS SICH FÜR DIESES SETUP ÄNDERT
