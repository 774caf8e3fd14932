unavailable_tool_summary = `tools` nennt ein Tool, das dieser Agent nicht haben kann.
unavailable_tool_explanation =
    `tools` kann nur unter den Tools wählen, die Claude Code einem Subagenten erlaubt. Kein Subagent erhält
    AskUserQuestion oder EnterPlanMode. Ein Agent im Hintergrund, und das ist der Standard, erhält auch die
    Aufgabenliste und die Tools zum Einplanen von Prompts nicht. Und kein Agent erhält ein Tool, das der Sitzung selbst
    fehlt oder das sie verweigert.
unavailable_tool_not_given = dieser Agent erhält { $tools } nicht, denn { $reason }
unavailable_tool_cause = die Ursache
unavailable_tool_never_given = Claude Code gibt einem Subagenten nie ein solches Tool
unavailable_tool_not_planning = sein `permissionMode` ist nicht `plan`
unavailable_tool_background = er läuft im Hintergrund
unavailable_tool_goes_with_bash = { $origin } entzieht Bash, und damit entfällt Monitor
unavailable_tool_no_nesting = { $origin } schaltet die Verschachtelung ab
unavailable_tool_ruled_out = { $origin } schließt das aus
unavailable_tool_not_in_session = diese Sitzung hat kein solches Tool
unavailable_tool_needs_main_conversation = nur die Hauptkonversation hat es
unavailable_tool_needs_foreground = ein Agent erhält ein solches Tool nur, wenn Claude ihn im Vordergrund ausführt
unavailable_tool_needs_task_list =
    nur ältere Modelle haben die Aufgabenliste, sofern nicht `CLAUDE_CODE_ENABLE_TODO_TOOLS=1` gesetzt ist
unavailable_tool_needs_terminal = nur eine Terminalsitzung hat es, keine mit `-p` gestartete
unavailable_tool_needs_windows = es ist unter Windows vorhanden, sonst nur mit `CLAUDE_CODE_USE_POWERSHELL_TOOL=1`
unavailable_tool_needs_feature =
    Claude Code hat es nur mit bestimmten Konten, Plugins, MCP-Servern oder Funktionen; ist es bei Ihnen vorhanden,
    erhält der Agent es
