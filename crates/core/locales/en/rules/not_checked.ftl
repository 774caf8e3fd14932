not_checked_summary = whichagent cannot check something, because it was not given it or does not know it.
not_checked_explanation =
    A skill or an MCP server that you did not give to whichagent may still exist. A model may be newer than whichagent,
    and whichagent does not know the effect of every flag and setting. The prediction goes on without them. To have
    skills and servers checked, add the missing files, or mark the workspace as complete.

# $reason is one of the clauses below.
not_checked_names = { $count ->
    [one] { $names } is not checked: { $reason }
   *[other] { $names } are not checked: { $reason }
}
not_checked_skill = no such skill is among the files given
not_checked_server = the MCP server's tools were not given
not_checked_model = whichagent does not know this model, which may be new or belong to another provider
not_checked_file = that file was not given
not_checked_agent = no agent of that name loads from the files given
not_checked_shell_word = only the shell knows the value, so the prediction goes on without it
not_checked_unmodelled = whichagent does not know what that changes, so the prediction goes on without it
not_checked_flag = whichagent does not know such a flag, and if Claude Code does not know it either, it will not start
