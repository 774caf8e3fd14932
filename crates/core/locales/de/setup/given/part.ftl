part_dropped_configuration = Die abgelegten Dateien für Claude Code
part_dropped_plugins = Die abgelegten Plugins
part_dropped_files = Die abgelegten Dateien
part_configuration_of = Die Dateien für Claude Code aus `{ $name }`
part_plugins_in = Die Plugins in `{ $name }`
part_collection_in = Die Sammlung in `{ $name }`
