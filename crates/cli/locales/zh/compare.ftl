compare_same_release = 两个版本都是 { $to }。请另外指定一个，如 `{ $example }`，或使用 `--timeline`。
compare_from_to = 从 Claude Code { $from } 到 { $to }
compare_timeline_advice = `whichagent compare BEFORE AFTER` 可显示每项变化及其原因。
compare_progress = 正在逐个分析版本：{ $done }/{ $all }
compare_release_heading = 版本
compare_date_heading = 日期
compare_changes_heading = 这套配置的变化
