placeholder_text_summary = Ein neuer Agent enthält noch den Text der Vorlage von whichagent.
placeholder_text_explanation =
    Claude Code lädt den Agenten, wie er ist. Claude entscheidet anhand der Beschreibung, wann es delegiert, und der
    Agent folgt dem Prompt. Beide brauchen also Ihre eigenen Worte. Bis Sie eine Liste `tools` ergänzen, hat der Agent
    außerdem alle Tools.
placeholder_text_both = Beschreibung und Prompt sind noch die Platzhalter der Vorlage
placeholder_text_description = die Beschreibung ist noch der Platzhalter der Vorlage
placeholder_text_prompt = der Prompt ist noch der Platzhalter der Vorlage
placeholder_text_write_both = sagen Sie, wann Claude diesen Agenten verwenden soll und was der Agent tun soll
placeholder_text_write_description = sagen Sie, wann Claude diesen Agenten verwenden soll
placeholder_text_write_prompt = sagen Sie, was der Agent tun soll
placeholder_text_list_tools_too = { $advice }; und führen Sie seine `tools` auf, sonst erhält er alle
