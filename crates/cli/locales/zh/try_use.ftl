try_nothing_named = 请指定要尝试的命令、路径或工具
try_unquoted = `{ $path }` 不存在；请给整条命令加上引号
