files_new_agent = New agent in { $scope }
files_title = Files
files_filter = Filter files
files_filter_placeholder = A name, “error” or “warning”
files_menu_paste = Paste an agent or a command…
files_menu_open_files = Open files or a zip…
files_menu_open_folder = Open a folder…
files_first_agent = Write my first agent…
files_start_empty = Start empty
files_add = Add
files_overview = Overview
files_session = Session
# $mode is the session's permission mode, such as "auto".
files_session_kind = { $is_terminal ->
    [true] terminal, { $mode } mode
   *[false] claude -p, { $mode } mode
}
files_menu_open_folder_detail = A repository, a `.claude` folder, a plugin or a collection
files_first_agent_detail = Answer a few questions, and get a file
files_none_match = No file matches.
files_tree = Files by scope
# This and the next five are typed into the filter, to find files with such a problem. They are in lower case.
files_filter_error = error
files_filter_errors = errors
files_filter_warning = warning
files_filter_warnings = warnings
files_filter_hint = hint
files_filter_hints = hints
