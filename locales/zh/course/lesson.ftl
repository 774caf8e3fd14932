course_link_copied = { $is_local ->
    [true] 已复制本课的链接。它只能在这台电脑上打开。
   *[false] 已复制本课的链接。
}
course_leave_presenter_view = 退出演示视图
course_reset_files = 重置文件
course_start_again = 重新开始本课
course_copy_link = 复制本课的链接
course_to_playground = 在演练场中打开这些文件
course_more = 更多
course_files_were_reset = 已重置文件。
course_start_again_detail = 同时清除你的回答和已看过的提示。
