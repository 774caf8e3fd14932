playground_undo = 撤销
playground_redo = 重做
playground_history_empty = { $is_undo ->
    [true] 没有可撤销的操作
   *[false] 没有可重做的操作
}
playground_history_typing = { $is_undo ->
    [true] 撤销在 { $file } 中的输入
   *[false] 重做在 { $file } 中的输入
}
playground_history_form = { $is_undo ->
    [true] 撤销对会话的编辑
   *[false] 重做对会话的编辑
}
playground_history_release = { $is_undo ->
    [true] 撤销版本选择
   *[false] 重做版本选择
}
playground_history_following = { $is_undo ->
    [true] 撤销来自另一个标签页的编辑
   *[false] 重做来自另一个标签页的编辑
}
playground_history_change = { $is_undo ->
    [true] 撤销：{ $notice }
   *[false] 重做：{ $notice }
}
