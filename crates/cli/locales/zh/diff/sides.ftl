sides_unknown_base = `{ $base }` 不是修订版本、文件夹、导出文件或链接；如果是浅克隆，请先获取该修订版本
sides_unknown_base_without_git = `{ $base }` 不是文件夹、导出文件或链接，而此处也不是 git 仓库
sides_outside_root = `{ $path }` 位于 `{ $root }` 之外
sides_missing = 两边都没有文件或文件夹 `{ $path }`
