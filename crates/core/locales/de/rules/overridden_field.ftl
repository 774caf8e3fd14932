overridden_field_summary = Ein Flag, eine Variable oder eine Einstellung der Sitzung überschreibt ein Feld des Agenten.
overridden_field_explanation =
    `CLAUDE_CODE_SUBAGENT_MODEL_FORCE` und die Einstellung `availableModels` überschreiben `model`.
    `CLAUDE_CODE_EFFORT_LEVEL` überschreibt `effort`, und bei älteren Modellen oder mit `--agent` bewirkt `effort`
    ebenfalls nichts. Ist Auto Memory aus, bewirkt `memory` nichts.
overridden_field_replaced = `{ $field }` wird nicht verwendet, und er läuft mit { $value }: { CAPITAL($reason) }
overridden_field_unused = `{ $field }` wird nicht verwendet: { CAPITAL($reason) }
overridden_field_winner = stattdessen zählt dies
