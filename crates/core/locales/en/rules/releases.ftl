# $difference is one of the clauses below.
releases_before = Before { $release }, { $difference }.
releases_crlf_not_repaired = the repair did nothing for lines that end in CRLF
releases_launched_without_tools = such an agent was launched, with no tools
releases_closed_values_quoted = the repair also quoted a `[…]` list or a quoted value that had a comment after it
releases_crlf_skipped = a file that needed the repair was skipped if its lines ended in CRLF
releases_foreground = agents ran in the foreground unless a call asked otherwise
releases_bom_skipped = a file that starts with a UTF-8 byte-order mark was skipped too
releases_all_hooks_lost = one malformed hook of any event lost all the hooks of its file, and all of a settings file
