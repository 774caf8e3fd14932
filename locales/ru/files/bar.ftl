files_menu = Файл
files_rename = Переименовать
files_delete = Удалить
files_move_to = Перенести в область «{ $scope }»
