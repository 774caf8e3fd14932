compare_same_release = Both releases are { $to }. Name another one, as in `{ $example }`, or use `--timeline`.
compare_from_to = From Claude Code { $from } to { $to }
compare_timeline_advice = `whichagent compare BEFORE AFTER` shows each change with its cause.
compare_progress = Going through the releases: { $done } of { $all }
compare_release_heading = RELEASE
compare_date_heading = DATE
compare_changes_heading = WHAT CHANGES FOR THIS SET-UP
