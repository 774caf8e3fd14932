draft_unreadable = This workspace cannot be opened
draft_newer_format = a newer whichagent saved it
draft_untitled = Untitled
# Stands for a workspace's name. It names the first agents, and counts the others.
draft_summary_more = { $names } and { $more } more
