draft_list_empty = None yet. A workspace is saved from its first edit on.
draft_list_detail = { $count ->
    [one] { $count } file · { $time }
   *[other] { $count } files · { $time }
}
# $detail is the entry above.
draft_list_imported = From { $file } · { $detail }
draft_list_deleted = Deleted
# The row of the workspace that is open. $detail is one of those above.
draft_list_open = { $detail } · open
draft_list_delete = Delete { $title }
draft_list_undo = Undo
draft_list_undo_deleting = Undo deleting { $title }
