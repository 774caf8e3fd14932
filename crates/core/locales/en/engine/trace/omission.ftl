## Why an instruction file or a skill does not reach an agent. Each completes "because …".

omission_turned_off = { $switch } leaves it out
omission_read_denied = { $rule } denies Read
omission_not_in_release = Claude Code { $release } does not read such a file
omission_too_many_skills = only the first { $most } are preloaded
omission_project_has_own_instructions = the project has instruction files of its own
omission_repeats_another_file = it only repeats another file
omission_rule_waits_for_paths = it waits until a file in its `paths` is read
omission_empty_file = it is empty
omission_researcher = this built-in gets no instruction files
omission_omit_claude_md = `omitClaudeMd` leaves it out
omission_star_voids_list = a `*` voids the whole list
omission_no_such_skill = no skill has this name
omission_skill_not_given = it is not among the files given, so it is not checked
omission_model_invocation_disabled = the skill has `disable-model-invocation`
omission_plugin_skill_without_description = a plugin's skill needs a `description`
omission_skill_waits_for_paths = the skill waits until a file in its `paths` is read
omission_teammate = a teammate preloads no skills
