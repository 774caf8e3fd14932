skill_not_preloaded_summary = Навык, указанный в `skills`, не загружается в контекст агента.
skill_not_preloaded_explanation =
    При запуске агента Claude Code помещает в его контекст текст перечисленных навыков, но не больше 32. Навык, которого
    не существует или у которого задано `disable-model-invocation: true`, он пропускает и не сообщает об этом.
skill_not_preloaded_left_out = { $skill } не предзагружается, так как { $reason }
skill_not_preloaded_skill = навык
