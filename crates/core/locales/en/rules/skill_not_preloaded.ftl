skill_not_preloaded_summary = A skill that is listed in `skills` is not loaded into the agent's context.
skill_not_preloaded_explanation =
    Claude Code puts the text of the listed skills into the agent's context when it starts, up to 32 of them. It leaves
    out a skill that does not exist, or that has `disable-model-invocation: true`, and it does not tell you.

skill_not_preloaded_left_out = { $skill } is not preloaded, because { $reason }
# The label of a related place.
skill_not_preloaded_skill = the skill
