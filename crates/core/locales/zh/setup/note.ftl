setup_note_no_such_folder = `{ $flag } { $typed }` 指向的不是文件夹，因此没有添加任何内容。
setup_note_passed_over = `{ $file }` 不是代理、设置文件或清单，因此未检查。
setup_note_other_managed_settings =
    未检查 `{ $file }` 中你所在组织的设置。这些设置适用时，Claude Code 会用它们取代托管设置文件。
setup_note_managed_registry = 未检查 Windows 注册表。我们假定其中没有托管设置；如果有，它们会取代托管设置文件。
setup_note_agents_elsewhere =
    `{ $folder }` 中有代理文件，但 Claude Code 不从那里读取代理。可用 `whichagent check { $folder }` 检查它们。
setup_note_agents_left_out =
    `{ $folder }` 中的文件看起来像代理，但 Claude Code 不从那里加载代理，因此未检查。如需检查，请单独提供该文件夹。
setup_note_plugin_here = `{ $folder }` 是此会话不加载的插件或市场。可用 `whichagent check { $folder }` 检查它。
setup_note_names_in_code_page =
    此 zip 中有些名称不是 UTF-8 编码，且未注明代码页，因此会显示成 `{ $file }` 这样。要得到真实名称，
    请在创建它的系统上解压，再打开文件夹。
setup_note_trust_assumed = Claude Code 尚未询问你是否信任此文件夹。我们假定你会选择信任。
setup_note_trusted_only_above =
    你只信任了此文件夹的上级文件夹，这对此处代理的 hook 和服务器以及 allow 规则无效。我们假定这一状态不变。
setup_note_brief_trust_assumed = 你会信任此文件夹
setup_note_brief_trusted_only_above = 此文件夹保持未受信任
setup_note_brief_managed_registry = 注册表中没有托管设置
