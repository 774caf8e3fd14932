# The name of a saved workspace.
course_earlier_attempt = { $title } (earlier attempt)
course_attempt_kept = The attempt before is in the playground as “{ $name }”.
course_other_tab_kept = Another tab changed this lesson. Its files are kept in the playground as “{ $name }”.
course_other_tab_followed = Took the edits from another tab.
