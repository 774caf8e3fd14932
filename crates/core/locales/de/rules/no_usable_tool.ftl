no_usable_tool_summary = Kein Eintrag in `tools` gibt dem Agenten ein Tool, daher wird jeder Start abgelehnt.
no_usable_tool_explanation =
    Claude sieht den Agenten trotzdem und wird versuchen, ihn zu verwenden. Claude Code startet aber keinen Agenten,
    dessen Liste `tools` etwas nennt und ihm doch kein einziges Tool gibt. Das passiert oft bei Agenten, die für einen
    anderen Assistenten geschrieben wurden, und bei kleingeschriebenen Tool-Namen.
no_usable_tool_refused = jeder Start dieses Agenten wird abgelehnt, weil `tools` kein Tool nennt, das er haben kann
no_usable_tool_help = führen Sie mindestens eines auf, etwa `Read`, oder lassen Sie `tools` weg, um ihm alle zu geben
