background_false_summary = `background: false` hält einen Agenten nicht im Vordergrund.
background_false_explanation =
    Subagenten laufen im Hintergrund, sofern Claude beim Aufruf nicht den Vordergrund verlangt. `background: false`
    überlässt Claude nur diese Wahl. In einer Terminalsitzung kann Claude den Vordergrund überhaupt nur verlangen, wenn
    `CLAUDE_CODE_FORK_SUBAGENT=0` gesetzt ist.
background_false_changes_nothing = dieser Agent läuft trotzdem im Hintergrund: `false` ändert nichts
background_false_help = `CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1` hält jeden Agenten im Vordergrund
