no_agent_tool_summary = Der Sitzung fehlt das Tool Agent, daher lässt sich kein Subagent aufrufen.
no_agent_tool_explanation =
    Claude ruft Subagenten mit dem Tool Agent auf. Es fehlt der Sitzung mit `--bare`, mit einer Liste `--tools`, die es
    auslässt, oder mit der deny-Regel `Agent`. Agenten werden weiterhin geladen, können aber nur mit `--agent` die ganze
    Sitzung führen. Ein solcher Agent braucht Agent in seinen eigenen `tools`, um Subagenten aufzurufen.
no_agent_tool_nothing_calls = { $origin } nimmt der Sitzung das Tool Agent, daher kann nichts { $agents } aufrufen
