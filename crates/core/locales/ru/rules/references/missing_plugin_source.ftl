missing_plugin_source_summary = В маркетплейсе указан плагин, папки которого нет на диске.
missing_plugin_source_explanation =
    Установить такой плагин нельзя, поэтому ни один из его агентов не загрузится. Относительный `source` отсчитывается
    от папки, в которой лежит `.claude-plugin`. Заметить, что папки нет, может только командная строка.
missing_plugin_source_not_installable = плагин { $name } нельзя установить, так как его папки нет на диске
missing_plugin_source_correct = исправьте `source` или удалите запись
