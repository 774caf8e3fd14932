missing_plugin_source_summary = 市场列出了某个插件，但其文件夹不在磁盘上。
missing_plugin_source_explanation =
    谁也无法安装该插件，因此它的代理永远不会加载。相对路径形式的 `source` 从 `.claude-plugin` 所在的文件夹算起。
    只有命令行工具才能判断文件夹是否缺失。
missing_plugin_source_not_installable = 插件 { $name } 无法安装，因为它的文件夹不在磁盘上
missing_plugin_source_correct = 更正 `source`，或移除该条目
