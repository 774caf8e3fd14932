changes_title = Download changes
changes_none = Nothing differs from your disk. Edit, fix, add or move a file, and it appears here.
changes_agents_flag = The agents in `--agents` are in no file. To get them, use Copy as in the Result pane.
changes_nothing_saved = Nothing was saved: { $cause }.
changes_wrong_folder = `{ $picked }` is not { $folder }
changes_saved = { $count ->
    [one] Saved { $count } change in `{ $folder }`.
   *[other] Saved { $count } changes in `{ $folder }`.
}
changes_file_not_saved = `{ $file }` was not saved, because { $cause }.
changes_include = Include { $file }
changes_nothing_new = Nothing new for { $folder } since your last download
changes_in_folder = { $count ->
    [one] { $count } changed file in { $folder }
   *[other] { $count } changed files in { $folder }
}
changes_applied = I have applied my last download
changes_applied_about = Untick this to get all changes again.
# This and the next four stand beside a file's path.
changes_moved = moved from { $from }
changes_added = added
changes_deleted = deleted
changes_changed = changed
changes_replaced = changed; this is the whole new file
changes_withheld = Not offered, as they could replace a real file
changes_withheld_label = Not offered
changes_withheld_because = Because { $cause }.
