skill_not_preloaded_summary = A skill that is listed in `skills` is not loaded into the agent's context.
skill_not_preloaded_explanation =
    Claude Code puts the text of the listed skills into the agent's context when it starts, up to 32 of them. It leaves
    out a skill that does not exist, or that has `disable-model-invocation: true`, and it does not tell you.
