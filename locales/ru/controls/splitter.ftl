splitter_label = Размер панели { $pane ->
    [Files] «Файлы»
    [Result] «Результат»
   *[Problems] «Проблемы»
}
splitter_title = Потяните, чтобы изменить размер. Двойной щелчок { $is_collapsed ->
    [true] показывает
   *[false] скрывает
} панель { $pane ->
    [Files] «Файлы»
    [Result] «Результат»
   *[Problems] «Проблемы»
}.
