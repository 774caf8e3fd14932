files_menu = Datei
files_rename = Umbenennen
files_delete = Löschen
files_move_to = Nach „{ $scope }“ verschieben
