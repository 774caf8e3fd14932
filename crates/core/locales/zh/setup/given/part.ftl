part_dropped_configuration = 你拖入的 Claude Code 文件
part_dropped_plugins = 你拖入的插件
part_dropped_files = 你拖入的文件
part_configuration_of = `{ $name }` 的 Claude Code 文件
part_plugins_in = `{ $name }` 中的插件
part_collection_in = `{ $name }` 中的合集
