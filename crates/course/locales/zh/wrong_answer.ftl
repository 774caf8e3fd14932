wrong_answer_misses_nothing = 错误答案至少要有一个未达成的目标
wrong_answer_bad_changes = 无法应用它的 `changes`：{ $problem }。
wrong_answer_no_file = 要移动的文件 `{ $file }` 不存在。
wrong_answer_not_once = { $count ->
    [0] 找不到要替换的文本 `{ $text }`。
   *[other] 文本 `{ $text }` 出现了 { $count } 次。请多写一些内容，或用 `in` 指明文件。
}
