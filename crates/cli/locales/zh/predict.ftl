predict_cannot_read = 无法读取 `{ $file }`：{ $error }
predict_utf16 = 它是 UTF-16 编码，请另存为 UTF-8
predict_empty_input = 输入为空，没有可预测的内容。
predict_code_fence = { $error }；请去掉代码围栏
predict_comments = { $error }；JSON 不支持注释
predict_array = { $error }；请每行写一个工作区，外面不要套数组
predict_lone_cr = { $error }；它的行尾只有 CR
