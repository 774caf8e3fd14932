framing_utf16 = 它以 UTF-16 而非 UTF-8 编码保存
framing_cr_line_ends = 它的行尾只有 CR
framing_byte_order_mark = 它以字节顺序标记（BOM）开头，而此版本不会跳过该标记
framing_text_above = 开头的 `---` 上方还有内容
framing_bad_opening = 它的第一行不完全是 `---`
framing_unclosed = 缺少结束 frontmatter 的第二个 `---`
framing_absent = 它的开头没有用两行 `---` 包围的 frontmatter
