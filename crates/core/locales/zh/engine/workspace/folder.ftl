folder_opened = 你的 `{ $name }` 文件夹
folder_loose = 这些文件原先所在的文件夹
folder_project = 你的仓库根目录
folder_home = 你的主目录
folder_managed = 你的托管设置文件夹
folder_other = 你为 `{ $name }` 准备的文件夹
