deny_hides_instructions_summary = Eine Regel, die Read verweigert, hält auch Anweisungsdateien von jedem Agenten fern.
deny_hides_instructions_explanation =
    deny-Regeln gelten auch, wenn Claude Code die `CLAUDE.md` und die Regeldateien des Projekts liest. Wird Read für sie
    verweigert, erhält kein Agent diese Anweisungen, und Claude Code meldet das nicht.
deny_hides_instructions_kept_out = diese Regel hält auch { $files } aus jedem Kontext heraus
deny_hides_instructions_help = verweigern Sie nur die Pfade, die nicht gelesen werden dürfen
