relative_hook_script_summary = Ein Hook nennt sein Skript mit einem relativen Pfad, der nur in einem Ordner stimmt.
relative_hook_script_explanation =
    Ein Hook läuft in dem Ordner, in dem Claude gerade arbeitet. Der ändert sich, wenn Claude `cd` ausführt, und ein
    Agent mit `isolation: worktree` arbeitet in einem eigenen Checkout, der nur die eingecheckten Dateien hat. Ein Hook,
    dessen Skript nicht gefunden wird, schlägt fehl, und die meisten Schutz-Hooks lassen das Tool dann laufen. Beginnen
    Sie den Pfad mit `"$CLAUDE_PROJECT_DIR"/`, in einem Plugin mit `"$CLAUDE_PLUGIN_ROOT"/`.
relative_hook_script_not_found = { $script } wird in einem anderen Arbeitsordner nicht gefunden, etwa nach `cd`, sodass { $is_guard ->
    [true] dieser Schutz-Hook übergangen wird oder fehlschlägt
   *[false] dieser Hook fehlschlägt
}
relative_hook_script_help = beginnen Sie den Pfad mit `"${ $anchor }"/`
relative_hook_script_anchor = Mit `${ $anchor }` beginnen
