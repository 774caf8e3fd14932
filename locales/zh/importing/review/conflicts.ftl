conflicts_title = { $count } 个文件有两个版本
conflicts_about =
    带 − 的行来自工作区，带 + 的行来自你的磁盘。如果保留工作区的版本，下次保存时会覆盖磁盘上的版本。
    如果采用磁盘上的版本，另一个版本会保留在工作区列表中。
conflicts_deleted_here = 已在此处删除
conflicts_deleted_on_disk = 已在磁盘上删除
conflicts_for_all = 全部
conflicts_all_files = 所有文件
conflicts_keep_ours = 保留工作区版本
conflicts_take_theirs = 采用磁盘版本
