state_undid_other_tab = 已撤销来自另一个标签页的编辑。
state_undone = 已撤销：{ $notice }
state_redone = 已重做：{ $notice }
