broken_manifest_summary = 插件的 `plugin.json` 有错误，导致插件或其部分代理无法加载。
broken_manifest_explanation =
    `plugin.json` 必须是严格的 JSON，且必须有 `name`。如果有 `agents` 键，Claude Code 只读取其中列出的文件。
    每一项都必须是单个 Markdown 文件的路径，并以 `./` 开头，如 `./agents/reviewer.md`。只要有一项是文件夹，
    整个插件就无法加载。没有此键时，Claude Code 会读取插件的整个 `agents` 文件夹。

    如果 `PreToolUse` 或 `PermissionRequest` hook 的结构或位置有误，插件同样无法加载。
    市场的 `marketplace.json` 也必须是严格的 JSON。
broken_manifest_plugin_dropped = Claude Code 会丢弃整个插件：{ $reason }
broken_manifest_file_missing = 插件的文件中没有 { $name }，因此它不定义任何代理
broken_manifest_installed_list = 此列表不是严格的 JSON，因此已安装的插件都无法加载：{ $error }
broken_manifest_marketplace = 此市场不是严格的 JSON，因此无法从中安装任何插件：{ $error }
broken_manifest_folder_help = 逐个列出文件，或移除此键，让 Claude Code 读取整个 `agents` 文件夹
broken_manifest_list_files = 列出各个文件
