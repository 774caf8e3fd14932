files_rename = Rename
files_delete = Delete
files_move_to = Move to
