bash_replaces_search_summary = An agent that has Bash searches with it, and does not get Grep or Glob.
bash_replaces_search_explanation =
    An agent that has Bash searches with shell commands, and does not get Grep or Glob unless a flag of the session
    names them. Nothing is lost and there is nothing to change, so this is not listed among the problems. Keep them in
    `tools`: the agent gets them again whenever Bash is taken away.

bash_replaces_search_in_place_of = this agent searches with Bash, in place of { $tools }
