session_form_see_call = A call's own model, effort and nesting are in { $link }.
session_form_result = `{ $value }`, from { $origin }
session_form_no_effort = none
session_form_tools = { $count ->
    [0] Its tools: none
   *[other] Its tools: { $tools }
}
session_form_try_a_call = Try a call
session_form_title = Session
session_form_start = Start from a command
session_form_kind = Kind of session
session_form_conversation = The main conversation
session_form_flags = Flags
session_form_variables = Variables
session_form_servers = MCP servers
session_form_project = The project
session_form_platform = Operating system
session_form_not_given = not given
session_form_model = Model
session_form_effort = Effort
session_form_mode = Permission mode
session_form_agent = Runs as the agent
session_form_no_agent = none
session_form_folder = Working folder
session_form_terminal = In a terminal
session_form_terminal_about = As most people work. It starts in `{ $mode }` mode.
session_form_print = With `claude -p`
session_form_print_about = As in a script or CI. It starts in `{ $mode }` mode.
session_form_git = It is a git repository
session_form_git_about = Agents are read from the working folder up to its root, `project`.
session_form_trusted = It has been trusted
session_form_trusted_about = A project's hooks and inline MCP servers need that.
session_form_complete = This is the whole set-up
session_form_complete_about = A skill, server or agent that is not here does not exist. Otherwise it is not checked.
