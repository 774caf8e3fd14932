playground_undo = Отменить
playground_redo = Повторить
playground_history_empty = Нечего { $is_undo ->
    [true] отменять
   *[false] повторять
}
playground_history_typing = { $is_undo ->
    [true] Отменить
   *[false] Повторить
} ввод в { $file }
playground_history_form = { $is_undo ->
    [true] Отменить
   *[false] Повторить
} правку сеанса
playground_history_release = { $is_undo ->
    [true] Отменить
   *[false] Повторить
} выбор версии
playground_history_following = { $is_undo ->
    [true] Отменить
   *[false] Повторить
} правки из другой вкладки
playground_history_change = { $is_undo ->
    [true] Отменить
   *[false] Повторить
}: { $notice }
