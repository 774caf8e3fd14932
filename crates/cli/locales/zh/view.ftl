view_with_line = { $words }（{ $line }）
view_withheld_verdict = 无法加载；{ $why }。
view_why_withheld = 它是指向 `{ $target }` 的链接，该文件可能是私密的，因此既不引用也不修复
view_left_out = 已略去 { $file }：{ $reason }
