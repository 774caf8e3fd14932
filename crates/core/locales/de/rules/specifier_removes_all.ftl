specifier_removes_all_summary = In `disallowedTools` entfernt ein Eintrag mit Klammern das ganze Tool.
specifier_removes_all_explanation =
    `Bash(git push *)` in `disallowedTools` entzieht Bash ganz, und Monitor dazu. Um nur manche Befehle zu sperren,
    schreiben Sie die Regel in `permissions.deny` einer Einstellungsdatei oder verwenden Sie einen `PreToolUse`-Hook.
specifier_removes_all_whole_tool = { $entry } entfernt { $tool } ganz
specifier_removes_all_use_deny = um nur das zu sperren, verschieben Sie die Regel nach `permissions.deny` in einer Einstellungsdatei
