files_menu = 文件
files_rename = 重命名
files_delete = 删除
files_move_to = 移至“{ $scope }”
