files_menu = File
files_rename = Rename
files_delete = Delete
# $scope is a heading, such as "Project".
files_move_to = Move to { $scope }
