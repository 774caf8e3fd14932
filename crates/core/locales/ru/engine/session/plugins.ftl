plugins_not_given = его плагин не установлен и не указан в `--plugin-dir`
plugins_not_enabled = `enabledPlugins` не включает `{ $id }`
plugins_replaced = его плагин заменён одноимённым плагином из `{ $root }`
plugins_broken = его плагин не загружается: { $reason }
