overridden_field_summary = A flag, variable or setting of the session overrides a field of the agent.
overridden_field_explanation =
    `CLAUDE_CODE_SUBAGENT_MODEL_FORCE` and the `availableModels` setting override `model`. `CLAUDE_CODE_EFFORT_LEVEL`
    overrides `effort`, and `effort` also does nothing on older models or under `--agent`. When auto memory is off,
    `memory` does nothing.

# "It" is the agent.
overridden_field_replaced = `{ $field }` is not used, and it runs with { $value }: { $reason }
overridden_field_unused = `{ $field }` is not used: { $reason }
# The label of a related place.
overridden_field_winner = this counts instead
