docs_the_link = 该链接
docs_no_example =
    { $count } 个 Markdown 文件中没有示例和演练场链接，也没有找到课程；示例以 `<!-- whichagent: NAME.md -->` 开头
docs_cannot_write = 无法写入 { $file }
docs_wrote = 已在 { $file } 中写入链接。
docs_up_to_date = 没有缺失或过期的链接。
docs_missing = 文件或文件夹 `{ $path }` 不存在
docs_cannot_read = 无法读取 { $file }
docs_not_utf8 = 它不是以 UTF-8 编码保存的
