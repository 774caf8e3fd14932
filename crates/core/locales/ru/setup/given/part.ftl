part_dropped_configuration = Добавленные вами файлы Claude Code
part_dropped_plugins = Добавленные вами плагины
part_dropped_files = Добавленные вами файлы
part_configuration_of = Файлы Claude Code из `{ $name }`
part_plugins_in = Плагины из `{ $name }`
part_collection_in = Коллекция из `{ $name }`
