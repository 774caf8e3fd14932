failed_override_summary = 某个定义看起来想取代另一个定义，但并未取代。
failed_override_explanation =
    只有两个代理的 `name` 完全一致（包括大小写），一个才会取代另一个，与文件名无关。插件代理的名称是 `plugin:name`，
    因此既不会取代其他代理，也不会被取代。加载失败的文件不会取代任何定义，此时运行的是下一个同名定义。
failed_override_not_loaded = 此文件无法加载，因此实际运行的是：{ $winner }
failed_override_names_differ = { $name } 不会取代 { $other }：两者名称不同，Claude 都能使用
failed_override_plugin_help = 插件代理的名称是 `plugin:name`，因此既不会取代其他代理，也不会被取代
failed_override_name_help = 要取代它，请一字不差地写作 { $name }
failed_override_file_name = 此文件不会取代 { $name }，因为只有 `name` 字段才算数
failed_override_other_label = 另一个
