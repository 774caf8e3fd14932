part_dropped_configuration = The Claude Code files that you dropped
part_dropped_plugins = The plugins that you dropped
part_dropped_files = The files that you dropped
part_configuration_of = The Claude Code files of `{ $name }`
part_plugins_in = The plugins in `{ $name }`
part_collection_in = The collection in `{ $name }`
