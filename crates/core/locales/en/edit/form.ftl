## Each follows "Nothing was changed:".

form_bad_variable = write a variable as `NAME=value`, with only letters, digits and `_` in its name
form_two_variables = `{ $first }` and `{ $second }` are two variables, so add them one at a time, or put quotes around
    the value if it is one
form_server_without_name = write the server's name first, as in `github=get_issue`
form_server_with_prefix = Claude Code adds `mcp__` itself, so write only `{ $server }`
form_tool_for_server = `{ $name }` is the full name of a tool, so write it as `{ $server }={ $tool }`
form_full_tool_name = `{ $name }` is the full name of a tool, so write only `{ $tool }`
form_bad_folder = the working folder is a path in this workspace, such as `project` or `project/web`, and not one on
    your disk

## Whole sentences, under a field.

form_empty_folder = No file of this workspace is in { $folder }. Check its spelling.
form_folder_outside_project = No file of this workspace is in `{ $folder }`, and it is outside the project, so the
    project's agents are not read. For a folder of the project, write `project/{ $folder }`.
form_joined_flags = whichagent does not read flags that are joined, as in `{ $flag }`. Write `{ $apart }`.
form_unknown_flag = `{ $flag }` is not a flag that whichagent knows.
form_variable_among_flags = `{ $name }=…` is read as the prompt here. Add it under Variables.
