wrong_encoding_summary = 文件不是以 LF 或 CRLF 换行的 UTF-8 文件。
wrong_encoding_explanation =
    Claude Code 把所有文件都按 UTF-8 读取。
    在 UTF-16 文件（Windows PowerShell 的 `>` 写出的就是这种文件）或行尾只有 CR 的文件中，它找不到 frontmatter。
    Windows-1252、GBK 等编码的文件能加载，但所有非 ASCII 字符都会变成 `�`。
wrong_encoding_save_without_mark = 另存为不带 BOM 的 UTF-8，或使用 Claude Code { $since } 及更高版本
wrong_encoding_fix_mark = 移除字节顺序标记
wrong_encoding_save_as_utf8 = 另存为 UTF-8
wrong_encoding_fix_utf8 = 转换为 UTF-8
wrong_encoding_save_with_lf = 改用 LF 或 CRLF 换行后保存
wrong_encoding_fix_lf = 把换行符转换为 LF
wrong_encoding_not_utf8 = 此文件不是 UTF-8 编码，因此 Claude Code 会把部分字符读作 `�`
wrong_encoding_name_encoding =
    仅凭字节无法判断它的编码：请用能正确显示它的编辑器打开，再另存为 UTF-8；或者指明编码，
    如 `iconv -f WINDOWS-1250 -t UTF-8`
wrong_encoding_lone_cr = 此处有一行仅以 CR 结尾，各编辑器对此的处理不一
wrong_encoding_end_like_others = 改用与文件中其他行相同的换行符
wrong_encoding_fix_line_ends = 转换换行符
