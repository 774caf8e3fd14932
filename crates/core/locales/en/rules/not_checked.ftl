not_checked_summary = whichagent cannot check something, because it was not given it or does not know it.
not_checked_explanation =
    A skill or an MCP server that you did not give to whichagent may still exist. A model may be newer than whichagent,
    and whichagent does not know the effect of every flag and setting. The prediction goes on without them. To have
    skills and servers checked, add the missing files, or mark the workspace as complete.
