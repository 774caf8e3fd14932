plugins_not_given = 它所属的插件既未安装，也未通过 `--plugin-dir` 指定
plugins_not_enabled = `enabledPlugins` 没有启用 `{ $id }`
plugins_replaced = 它所属的插件被 `{ $root }` 中的同名插件取代
plugins_broken = 它所属的插件无法加载（{ $reason }）
