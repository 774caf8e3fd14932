splitter_label = { $pane ->
    [Files] “文件”窗格的大小
    [Result] “结果”窗格的大小
   *[Problems] “问题”窗格的大小
}
splitter_title = 拖动可调整大小。{ $pane ->
    [Files] { $is_collapsed ->
        [true] 双击可显示“文件”。
       *[false] 双击可隐藏“文件”。
    }
    [Result] { $is_collapsed ->
        [true] 双击可显示“结果”。
       *[false] 双击可隐藏“结果”。
    }
   *[Problems] { $is_collapsed ->
        [true] 双击可显示“问题”。
       *[false] 双击可隐藏“问题”。
    }
}
