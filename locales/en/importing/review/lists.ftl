file_lists_failed = Could not be taken
file_lists_like_agents = Left out, but these look like agents
file_lists_taken = Taken
file_lists_documents = Left out: other Markdown
file_lists_others = Left out: all else
file_lists_more = Show more
file_lists_find = Find a file
file_lists_take_all = Take all
file_lists_take_none = Take none
# The path that a file gets in the workspace.
file_lists_taken_as = As { $file }
