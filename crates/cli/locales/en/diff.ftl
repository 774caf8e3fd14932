diff_accepts_nothing = `--accept { $name }` accepts nothing, since nothing widens or stops for `{ $name }`.
diff_earlier_left_out = The earlier { $file } is left out, because { $reason }
diff_private_change = `{ $who }` changes through a link to a file that may be private, so it is not quoted.
diff_unread_file = A file could not be read, so access may widen unseen. The errors name it.
diff_nothing_changes = Nothing changes for any agent.
diff_passes = No agent's access widens, and no agent stops working.
diff_all_accepted = All that widens or stops is accepted.
diff_fails = Access widens, or an agent stops working. If you mean that, add `--accept { $names }`.
