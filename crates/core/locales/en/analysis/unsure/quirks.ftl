quirk_refused_plugin_names = Claude Code { $release } accepts some plugin names that later releases refuse.
quirk_dotted_model_ids = Claude Code { $release } may send another effort level for an id of Claude 3 with a dot in its
    version.
quirk_skills_without_model_invocation = Claude Code { $release } reads fewer spellings of `disable-model-invocation` as
    true, and may preload this skill.
quirk_unreadable_managed_settings = Claude Code { $release } may start although its managed settings cannot be read, and
    then goes on without them.
quirk_best_beside_fable_variable = Claude Code { $release } may take `best` from `ANTHROPIC_DEFAULT_FABLE_MODEL`.
quirk_twins = Claude Code { $release } may pick the other of two files that have the same name.
quirk_auto_mode_beside_model = Claude Code { $release } may let `permissionMode: auto` count on a model that lacks that
    mode.
quirk_ultracode = Claude Code { $release } may not know the effort `ultracode`.
quirk_manual_mode = Claude Code { $release } does not know the mode `manual`, and ignores this field.
quirk_unusual_agents_flag = Claude Code { $release } checks `--agents` in another way: it may refuse a file or an empty
    prompt, and take a value that later releases refuse.
quirk_nul_characters = Claude Code { $release } may load frontmatter that holds a NUL character.
quirk_plugin_skill_folders = Claude Code { $release } may pass over a plugin's `skills` folder when its manifest names
    another.
quirk_short_attribution = Claude Code { $release } may ignore a whole settings file whose `attribution` is no object.
quirk_wrongly_typed_settings = Claude Code { $release } checks the types of other settings than later releases do, so it
    may keep or ignore this whole file.
quirk_long_plugin_names = Claude Code { $release } may load a plugin's agent whose full name is past 256 characters.
quirk_calls_with_uses = Claude Code { $release } decides a few uses of tools in another way than later releases.
