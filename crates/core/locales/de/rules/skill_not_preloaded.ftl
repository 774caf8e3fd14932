skill_not_preloaded_summary = Ein Skill aus `skills` wird nicht in den Kontext des Agenten geladen.
skill_not_preloaded_explanation =
    Claude Code legt beim Start den Text der aufgeführten Skills in den Kontext des Agenten, bis zu 32 Stück. Einen
    Skill, der nicht existiert oder `disable-model-invocation: true` hat, lässt es weg, ohne das zu melden.
skill_not_preloaded_left_out = { $skill } wird nicht vorab geladen, denn { $reason }
skill_not_preloaded_skill = der Skill
