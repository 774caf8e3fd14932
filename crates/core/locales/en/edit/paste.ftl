paste_agents_gone = `--agents` no longer defines { $names }.
paste_no_free_settings = the project has both settings files, so paste into one of them
paste_kept = Kept { $kept } from before, so that no agent is lost.
paste_variables_removed = Removed { $names }, which this command does not set.
