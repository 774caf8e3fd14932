not_in_session_summary = 代理位于有效的代理文件夹中，但此会话不读取该文件夹。
not_in_session_explanation =
    Claude Code 从工作目录到仓库根目录沿途的每个 `.claude/agents` 中读取项目代理，不会查找工作目录的下级或同级文件夹。
    其他文件夹需要 `--add-dir`，插件需要 `--plugin-dir` 或 `enabledPlugins`。`--safe-mode`、
    `--setting-sources` 和托管设置可以关闭整个作用域，例如所有项目代理。
not_in_session_unread = 此会话不读取此代理：{ $why }
not_in_session_start_there_or_move = 在该文件夹中启动 Claude Code，或把文件移到仓库自己的 `.claude/agents`
not_in_session_start_there_or_add = 在该文件夹中启动 Claude Code，或用 `--add-dir` 指定它
not_in_session_add_folder = 用 `--add-dir` 指定该文件夹；`additionalDirectories` 设置不会加载代理
not_in_session_move_file = 把文件移到该文件夹下的 `agents` 中
not_in_session_rename = 换一个 `name`
not_in_session_add_to_manifest = 把它加入 `plugin.json` 的 `agents`，或移除该键
not_in_session_install_plugin = 安装该插件，或用 `--plugin-dir` 指定其文件夹
not_in_session_fix_manifest = 修复插件的 `plugin.json`
not_in_session_cause = 原因在此
