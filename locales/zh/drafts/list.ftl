draft_list_empty = 暂无。工作区从第一次编辑起自动保存。
draft_list_detail = { $count } 个文件 · { $time }
draft_list_imported = 来自 { $file } · { $detail }
draft_list_deleted = 已删除
draft_list_open = { $detail } · 已打开
draft_list_delete = 删除“{ $title }”
draft_list_undo = 撤销
draft_list_undo_deleting = 撤销删除“{ $title }”
