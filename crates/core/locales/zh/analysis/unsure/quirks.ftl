quirk_refused_plugin_names = Claude Code { $release } 接受某些被后续版本拒绝的插件名称。
quirk_dotted_model_ids = 如果 Claude 3 的模型 ID 在版本号中带点，Claude Code { $release } 可能发送另一个工作量级别。
quirk_skills_without_model_invocation =
    `disable-model-invocation` 能被 Claude Code { $release } 识别为真的写法较少，因此它可能预加载这个技能。
quirk_unreadable_managed_settings =
    即使无法读取托管设置，Claude Code { $release } 也可能启动，并在没有这些设置的情况下运行。
quirk_best_beside_fable_variable = Claude Code { $release } 可能根据 `ANTHROPIC_DEFAULT_FABLE_MODEL` 确定 `best`。
quirk_twins = 两个文件同名时，Claude Code { $release } 可能选中另一个。
quirk_auto_mode_beside_model = 即使模型不支持该模式，Claude Code { $release } 也可能让 `permissionMode: auto` 生效。
quirk_ultracode = Claude Code { $release } 可能不识别工作量级别 `ultracode`。
quirk_manual_mode = Claude Code { $release } 不识别 `manual` 模式，会忽略此字段。
quirk_unusual_agents_flag =
    Claude Code { $release } 校验 `--agents` 的方式不同：它可能拒绝文件或空提示词，也可能接受被后续版本拒绝的值。
quirk_nul_characters = Claude Code { $release } 可能加载含有 NUL 字符的 frontmatter。
quirk_plugin_skill_folders = 插件清单指定了其他文件夹时，Claude Code { $release } 可能跳过插件的 `skills` 文件夹。
quirk_short_attribution = 如果 `attribution` 不是对象，Claude Code { $release } 可能忽略整个设置文件。
quirk_wrongly_typed_settings =
    Claude Code { $release } 做类型检查的设置项与后续版本不同，因此整个文件可能被保留，也可能被忽略。
quirk_long_plugin_names = Claude Code { $release } 可能加载全名超过 256 个字符的插件代理。
quirk_calls_with_uses = Claude Code { $release } 对少数工具操作的判定与后续版本不同。
