review_title = 确认导入内容
review_refresh = 刷新工作区
review_add = 添加文件
review_apply = 应用我的更改
review_cancel = 取消
review_close = 关闭
review_unsettled = 请先为 { $count } 个文件选择版本。
review_refreshes = { $count ->
    [0] 你的改动会保留。
   *[other] 你的改动会保留，并导入仅在磁盘上有变化的 { $count } 个文件。
}
review_adds = 将添加 { $contents }。不会上传任何内容。
review_added = 已添加 { $contents }。
review_leave_some_out = 请去掉一些文件：{ $cause }
review_hidden_folder =
    如果此文件夹中有 `.claude` 文件夹，那么它被浏览器隐藏了（Safari 就会这样）。请直接拖入 `.claude` 文件夹，
    或拖入项目的 zip。在访达中按 Command-Shift-句点可显示隐藏的文件夹。
review_same_folder = 这仍是{ $folder }
review_same_folder_about = 如果只是名称相同的其他文件，请取消勾选。
review_own_workspace = 将这些文件作为独立的工作区打开
review_own_workspace_about = 当前工作区会原样保留在工作区列表中。
review_export = 这是导出的工作区，将作为独立的工作区打开。
review_none_chosen = 未选择任何文件。
review_none_found = 未找到代理文件、设置或插件。
review_too_late = 导入后你又编辑了工作区。要更改这次导入，请先撤销，再重新拖入文件。
