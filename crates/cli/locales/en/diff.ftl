diff_accepts_nothing = `--accept { $name }` accepts nothing, since nothing fails for `{ $name }`.
# $reason is a sentence that starts in lower case.
diff_unread = `{ $file }` could not be read, so access may widen unseen: { $reason }
diff_earlier_unread = The earlier `{ $file }` could not be read, so access may widen unseen: { $reason }
diff_submodule = The submodule `{ $folder }` has changed. The set-up uses it, and its files are in no revision of this
    repository.
diff_private_change = `{ $who }` changes through a link to a file that may be private, so it is not quoted.
diff_nothing_changes = Nothing changes for any agent.
diff_passes = No access widens, no new code runs, and no agent stops working.
diff_all_accepted = All that fails is accepted.
diff_fails = This change is not shown to be harmless. If you mean all that fails, add `{ $flag }`.
