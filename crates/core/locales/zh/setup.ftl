setup_missing = 文件或文件夹 `{ $path }` 不存在
setup_nothing_to_check = `{ $path }` 中没有代理文件、设置或插件
setup_bad_export = 无法读取 `{ $path }`：{ $cause }
