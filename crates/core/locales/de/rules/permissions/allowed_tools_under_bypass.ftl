allowed_tools_under_bypass_summary = `--allowedTools` wird einer Sitzung gegeben, die nach keiner Berechtigung fragt.
allowed_tools_under_bypass_explanation =
    `--allowedTools` nennt, was ohne Nachfrage laufen darf. Es entzieht kein Tool. Im Modus `bypassPermissions` läuft
    alles ohne Nachfrage, also auch die Tools, die in der Liste fehlen, und zwar in jedem Agenten. `--tools` beschränkt
    die Sitzung auf die genannten Tools, und `--disallowedTools` gilt auch in diesem Modus.
allowed_tools_under_bypass_restricts_nothing =
    `--allowedTools` schränkt im Modus `bypassPermissions` nichts ein, daher laufen auch die nicht genannten Tools
allowed_tools_under_bypass_help =
    nennen Sie die einzigen gewünschten Tools in `--tools` oder die zu sperrenden in `--disallowedTools`
allowed_tools_under_bypass_mode = dies setzt den Modus
