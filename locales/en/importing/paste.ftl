paste_empty = the clipboard holds no text and no file
paste_unrecognised = Nothing was changed: that is not an agent's file, a settings file, a `claude` command or `--agents`
    JSON.
paste_like_agent = Pasted as text. It looks like an agent.
paste_like_agents_json = Pasted as text. It looks like `--agents` JSON.
paste_like_settings = Pasted as text. It looks like a settings file.
paste_like_command = Pasted as text. It looks like a `claude` command.
paste_add_anyway = Add it as an agent anyway
paste_as_new_file = Add as a new file instead
paste_as_agents_flag = Use as --agents instead
paste_as_session = Use as the session instead
paste_took_session_and_agents = Took the session and its agents from the pasted command.
paste_took_session = Took the session from the pasted command.
paste_took_agents_json = Put the pasted agents in the `--agents` scope.
paste_added_settings = Added the pasted settings as { $file }.
paste_added_agent = Added the pasted agent as { $file }.
