invisible_character_summary = 不可见字符改变了某个键，或破坏了 YAML。
invisible_character_explanation =
    从网页或终端复制的文本可能夹带不换行空格、零宽字符或颜色代码。YAML 不把它们当作空白，因此它们会成为键的一部分，
    或使某一行不再被识别为键。
invisible_character_found = 这是{ $kind ->
    [space] 不换行空格
    [escape] 终端颜色代码
    [control] 控制字符 { $number }
   *[invisible] 不可见字符 { $number }
}，YAML 会把它当作前后文本的一部分
invisible_character_help = 删除它，或重新输入这一行
