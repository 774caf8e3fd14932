files_rename_path = 路径
files_rename_folders = `project/` 是仓库，`home/` 是你的主目录，`managed/` 是托管设置文件夹。
